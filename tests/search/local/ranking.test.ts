import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOf, page, passage } from './support.js';

const filler = (count) => 'lorem ipsum '.repeat(count);

test('gives a hit all that is needed to read it', async () => {
  const { search } = indexOf([
    page('/guide', [passage('', 'Welcome.'), passage('Hot reload', 'Instant.', { chars: 70 })], {
      title: 'Guide',
    }),
  ]);
  expect(await search('instant')).toStrictEqual([
    {
      title: 'Guide',
      heading: 'Hot reload',
      routePath: '/guide#hot-reload',
      section: 'hot-reload',
      chars: 70,
      snippet: 'Instant.',
    },
  ]);
  expect(await search('welcome')).toStrictEqual([
    { title: 'Guide', routePath: '/guide', section: '_intro', chars: 8, snippet: 'Welcome.' },
  ]);
});

test('gives no hash that the page lacks', async () => {
  const { search } = indexOf([page('/1', [passage('Cache', 'Text.', { anchored: false })])]);
  expect(await search('cache')).toMatchObject([{ routePath: '/1', section: 'cache' }]);
});

// The better page comes second, so that site order cannot be what puts it first.
test.each([
  [
    'a heading before text',
    'cache',
    page('/1', [passage('Other', 'cache')]),
    page('/2', [passage('Cache', 'other')]),
  ],
  ['more of the words first', 'cache size', page('/1', 'cache cache'), page('/2', 'cache size')],
  [
    'a short section before a long one',
    'cache',
    page('/1', `cache ${filler(50)}`),
    page('/2', 'cache'),
  ],
  [
    'the manual before a dated post',
    'cache',
    page('/1', 'cache', { isDated: true }),
    page('/2', 'cache'),
  ],
  [
    'a described page first',
    'cache',
    page('/1', 'cache'),
    page('/2', 'cache', { description: 'Caching' }),
  ],
])('ranks %s', async (_, query, worse, better) => {
  const { search } = indexOf([worse, better]);
  expect((await search(query)).map(({ routePath }) => routePath.split('#')[0])).toEqual([
    better.routePath,
    worse.routePath,
  ]);
});

test('ranks a rare word before a common one', async () => {
  const { routes } = indexOf([page('/1', 'cache'), page('/2', 'cache'), page('/3', 'purge')]);
  expect(await routes('cache purge')).toEqual(['/3', '/1', '/2']);
});

test('keeps to two hits a page, and to the limit', async () => {
  const sections = ['A', 'B', 'C'].map((heading) => passage(heading, 'cache'));
  const { routes } = indexOf([page('/1', sections), page('/2', sections)]);
  expect(await routes('cache')).toEqual(['/1#a', '/1#b', '/2#a', '/2#b']);
  expect(await routes('cache', { limit: 3 })).toHaveLength(3);
});

test('gives a long section once, with a snippet from where the words meet', async () => {
  const text = `cache ${filler(2000)}You can purge the cache by hand. ${filler(2000)}`;
  const hits = await indexOf([page('/1', [passage('Long', text)])]).search('purge cache');
  expect(hits).toHaveLength(1);
  expect(hits[0].snippet).toMatch(/^…(lorem|ipsum) .*You can purge the cache by hand\..*…$/);
});

test('leaves code out of every file when code blocks are not searched', async () => {
  const blocks = [
    { kind: 'text', text: 'Call it.' },
    { kind: 'code', text: 'zebra()' },
  ];
  const pages = [page('/1', [passage('', '', { blocks })])];
  expect(await indexOf(pages).routes('zebra')).toEqual(['/1']);
  expect([...indexOf(pages, { codeBlocks: false }).files.values()].join()).not.toContain('zebra');
});

test('a snippet is one short line of whole characters around the match', async () => {
  const text = fc.string({
    unit: fc.constantFrom('ab', ' ', '\n', '\t', '😀', '𠮷', '漢', '。'),
    maxLength: 600,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(text, text, async (before, after) => {
      const [{ snippet }] = await indexOf([page('/', `${before} needle ${after}`)]).search(
        'needle',
      );
      expect(snippet).toContain('needle');
      expect(snippet.length).toBeLessThanOrEqual(200);
      expect(snippet).not.toMatch(/[\n\t\p{Cs}]/u);
    }),
    { seed: 1 },
  );
});
