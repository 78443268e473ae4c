import { expect, test } from 'vitest';
import { generatedPages, indexOf, page, wordOf } from './support.js';

const pages = generatedPages(400);
const wordsOf = (count) => Array.from({ length: count }, (_, n) => wordOf(n)).join(' ');

test('names every file but the manifest after the content', () => {
  const namesOf = (text) => [...indexOf([page('/', text)]).files.keys()];
  const [manifest, ...others] = namesOf('one');
  expect(manifest).toBe('en.json');
  for (const name of others) expect(name).toMatch(/^en\.[\da-f]{10}\.\w+\.json$/);
  expect(namesOf('one')).toEqual([manifest, ...others]);
  expect(namesOf('two').filter((name) => others.includes(name))).toEqual([]);
});

test('finds each page across the borders of files', async () => {
  const { routes, files } = indexOf(pages);
  expect(files.size).toBeGreaterThan(100);
  for (const n of pages.keys()) expect(await routes(wordOf(n))).toEqual([`/${n}`]);
});

test('takes three rounds at first, two later and none for a repeat', async () => {
  const { search, rounds } = indexOf(pages);
  await search(wordsOf(5));
  expect(rounds).toHaveLength(3);
  expect(Math.max(...rounds.splice(0).map(({ length }) => length))).toBeLessThanOrEqual(6);
  await search(wordOf(300));
  expect(rounds.splice(0)).toHaveLength(2);
  await search(wordsOf(5));
  expect(rounds).toEqual([]);
});

test('corrects a typo without a further round', async () => {
  const { routes, rounds } = indexOf([...pages, page('/meant', 'hydration')]);
  expect(await routes('hydartion')).toEqual(['/meant']);
  expect(rounds).toHaveLength(3);
});

test('fetches at most twelve files of terms for a huge query', async () => {
  const { search, rounds } = indexOf(pages);
  expect(await search(wordsOf(1200))).toHaveLength(5);
  expect(rounds.flat().filter((name) => name.includes('.terms'))).toHaveLength(12);
});

test('needs about twice the files for four times the pages', () => {
  const textFiles = (count) => {
    const long = Array.from({ length: count }, (_, n) => page(`/${n}`, `${'-'.repeat(900)} a`));
    return indexOf(long).files.size;
  };
  expect(textFiles(8000) / textFiles(2000)).toBeLessThan(2.3);
});

test('finds nothing in an index without pages', async () => {
  expect(await indexOf([]).search('anything')).toEqual([]);
});

test.each(['en.json', '.terms', '.text'])(
  'fails while %s is missing, then recovers',
  async (part) => {
    const { files, routes } = indexOf([page('/', 'cache')]);
    const [name, json] = [...files].find(([name]) => name.includes(part));
    files.delete(name);
    await expect(routes('cache')).rejects.toThrow('is missing');
    files.set(name, json);
    expect(await routes('cache')).toEqual(['/']);
  },
);

test('stops when it is cancelled', async () => {
  const signal = AbortSignal.abort(new Error('cancelled'));
  await expect(indexOf([page('/', 'cache')]).search('cache', { signal })).rejects.toThrow(
    'cancelled',
  );
});
