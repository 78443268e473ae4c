import { small } from '../support/sites.js';
import { ALL_TOOLS, expect, failure, hitsOf, test } from '../support/test.js';

test('wrong types and huge strings are refused by name', async ({ open, agent }) => {
  await open(small);
  const huge = 'x'.repeat(1_000_000);
  for (const [tool, input, cause] of [
    ['rspress_get_page', {}, /routePath/],
    ['rspress_get_page', [], /object/],
    ['rspress_get_page', { routePath: { path: '/' } }, /routePath/],
    ['rspress_get_page', { routePath: '/', offset: -1 }, /offset/],
    ['rspress_get_page', { routePath: '/', maxChars: 1.5 }, /maxChars/],
    ['rspress_get_current_page', { section: huge }, /section is too long/],
    ['rspress_search_docs', { query: ['wick'] }, /query/],
    ['rspress_search_docs', { query: huge }, /query is too long/],
    ['rspress_list_pages', { limit: 'many' }, /limit/],
    ['rspress_list_pages', { [huge]: 1 }, /key/],
    ['rspress_navigate', { routePath: true }, /routePath/],
    ['rspress_navigate', { routePath: huge }, /routePath is too long/],
  ]) {
    const text = await agent.callRaw(tool, input);
    expect(JSON.parse(text)).toMatchObject(failure('invalid_input', cause));
    expect(text.length).toBeLessThan(500);
  }
});

test("the names of an object's own machinery are ordinary words", async ({ open, agent, log }) => {
  await open(small);
  for (const word of ['__proto__', 'constructor', 'toString']) {
    expect(hitsOf(await agent.search(word))).toEqual([]);
    expect((await agent.list({ query: word })).total).toBe(0);
    for (const result of [
      await agent.read(word),
      await agent.navigate(word),
      await agent.read('/', { section: word }),
    ]) {
      expect(result).toMatchObject(failure('not_found'));
    }
    for (const input of [{ lang: word }, { version: word }, { [word]: { limit: 1 } }]) {
      expect(await agent.list(input)).toMatchObject(failure('invalid_input'));
    }
  }
  expect(log.thrown).toEqual([]);
});

test('no route leads out of the site', async ({ open, agent, page, log }) => {
  const host = await open(small);
  await agent.navigate('/');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const refused = {
    invalid_input: [
      '//example.invalid/guide/oil',
      'https://example.invalid/guide/oil',
      `${host.origin}@example.invalid/guide/oil`,
      '/\\example.invalid',
      '\\\\example.invalid',
      'javascript:alert(1)',
      ' JavaScript:alert(1)',
      'data:text/html,<p>hello',
      `blob:${host.origin}/guide/oil`,
      '#trimming',
    ],
    not_found: [
      '/%',
      '/guide/%E0%A4%A',
      '/../../secret',
      '/%2e%2e/secret',
      '/%2F%2Fexample.invalid',
    ],
  };
  for (const [code, routes] of Object.entries(refused)) {
    for (const route of routes) {
      expect(await agent.read(route), route).toMatchObject(failure(code));
      expect(await agent.navigate(route), route).toMatchObject(failure(code));
    }
  }
  expect([requested, page.url(), log.thrown]).toEqual([[], host.url(), []]);
  expect(await agent.names()).toEqual(ALL_TOOLS);
});

test('a query and a hash stay text, however broken', async ({ open, agent, page, log }) => {
  await open(small);
  for (const [ending, missingSection] of [
    ['?a=%&b=<b>#%', '%'],
    ['#"><img src=x>', '"><img src=x>'],
    ['?next=//example.invalid/../x', undefined],
  ]) {
    const result = await agent.navigate(`/guide/oil${ending}`);
    expect([result.routePath, result.missingSection]).toEqual([
      `/guide/oil${ending}`,
      missingSection,
    ]);
    await expect(page.locator('h1')).toContainText('The oil');
  }
  expect(log.thrown).toEqual([]);
});
