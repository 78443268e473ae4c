import { afterEach, expect, test, vi } from 'vitest';
import { queryAlgolia } from '../../src/search/algolia.js';

afterEach(() => vi.unstubAllGlobals());

const search = (searchParameters, asked = {}) =>
  queryAlgolia(
    { appId: 'APP', apiKey: 'key', indexName: 'kiln', searchParameters },
    {
      query: 'glaze',
      limit: 5,
      lang: 'zh',
      version: 'v1',
      langs: ['en', 'zh'],
      versions: ['v1', 'v2', 'next'],
      signal: new AbortController().signal,
      ...asked,
    },
  );

async function requestFor(searchParameters, asked = {}) {
  const fetch = vi.fn(async () => Response.json({ results: [{ hits: [] }] }));
  vi.stubGlobal('fetch', fetch);
  await search(searchParameters, asked);
  return JSON.parse(fetch.mock.calls[0][1].body).requests[0];
}

test.each([
  [{ facetFilters: 'lang:en' }, { facetFilters: 'lang:zh' }],
  [
    { facetFilters: ['language:en', ['version:v2', 'tags:v2']] },
    { facetFilters: ['language:zh', ['version:v1', 'tags:v2']] },
  ],
  [{ filters: 'lang: "en" AND version:v2' }, { filters: 'lang: "zh" AND version:v1' }],
])('a filter on the scope follows the scope asked for: %j', async (own, sent) => {
  expect(await requestFor(own)).toMatchObject(sent);
});

test.each([
  { facetFilters: ['lang:rust', 'version:-next', 'api.version:v2', 'sdk-version:v2'] },
  { filters: 'NOT version:next' },
])('any other filter stays: %j', async (own) => {
  expect(await requestFor(own)).toMatchObject(own);
});

test('a question need not match in every word, unless the site says so', async () => {
  expect(await requestFor({})).toMatchObject({ removeWordsIfNoResults: 'allOptional' });
  const own = { removeWordsIfNoResults: 'none' };
  expect(await requestFor(own)).toMatchObject(own);
});

test.each([
  ['a', 512],
  ['窑', 170],
  ['🔥', 128],
])('a long query of %s is cut to the 512 bytes that Algolia takes', async (character, count) => {
  const { query } = await requestFor({}, { query: character.repeat(600) });
  expect(query).toBe(character.repeat(count));
});

test('an abort ends the request, and no other host is tried', async () => {
  const controller = new AbortController();
  const fetch = vi.fn(async (_url, { signal }) => {
    controller.abort(new Error('gave up'));
    signal.throwIfAborted();
  });
  vi.stubGlobal('fetch', fetch);
  await expect(search({}, { signal: controller.signal })).rejects.toThrow('gave up');
  expect(fetch).toHaveBeenCalledOnce();
});
