import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDevIndex } from '../../src/plugin/devIndex.js';
import { buildIndex } from '../../src/search/local/build.js';
import { searchIndex } from '../../src/search/local/query.js';
import { page } from '../search/local/support.js';

const WORDS = ['amber', 'basalt', 'cobalt', 'dolomite', 'emerald', 'feldspar', '石英'];
const pageOf = (at, words = []) => page(`/${at}`, `filler number${at} ${words.join(' ')}`);

function start() {
  const built = [];
  const index = createDevIndex('en', (pages) => {
    built.push(pages.length);
    return buildIndex(pages, { name: 'en', codeBlocks: true });
  });
  // As in the browser, a file with a hash in its name is fetched once.
  const loaded = new Map();
  async function load(name, { revalidate }) {
    if (revalidate || !loaded.has(name)) loaded.set(name, JSON.parse(index.read(name)));
    return loaded.get(name);
  }
  const find = async (query) =>
    (await searchIndex(load, { name: 'en', query, limit: 20 }))
      .map(({ routePath }) => routePath)
      .sort();
  const pages = Array.from({ length: 150 }, (_, at) =>
    pageOf(at, WORDS.slice(at, at + 1).slice(0, +(at < 3))),
  );
  index.update([...pages]);
  return { index, built, find, pages };
}

test('after any edits and removals, each word finds exactly the pages that have it', async () => {
  const edit = fc.record({ at: fc.nat(8), words: fc.option(fc.subarray(WORDS)) });
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
    const { index, find, pages } = start();
    for (const { at, words } of edits) {
      pages[at] = words && pageOf(at, words);
      const current = pages.filter(Boolean);
      index.update(current);
      for (const word of WORDS) {
        const having = current.filter((page) => JSON.stringify(page).includes(word));
        expect(await find(word)).toEqual(having.map(({ routePath }) => routePath).sort());
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('an edit indexes only that page, whose new words may be mistyped', async () => {
  const { index, built, find, pages } = start();
  index.update(pages.with(7, pageOf(7, ['obsidian'])));
  expect([built, await find('obsidain')]).toEqual([[150, 1], ['/7']]);
});
