import { expect, failure, hitsOf } from './test.js';

/** Search, read, navigate and one error on the `small` site, through `call(name, input)`. */
export async function runErrand(call) {
  const groups = await call('rspress_search_docs', { query: 'How do I cut the charred end?' });
  const [{ routePath, section }] = hitsOf(groups);
  expect(routePath).toBe('/guide/wick#trimming');
  expect((await call('rspress_get_page', { routePath, section })).markdown).toContain('mktrim');
  expect(await call('rspress_navigate', { routePath })).toMatchObject({ routePath });
  expect(await call('rspress_get_current_page', {})).toMatchObject({ title: 'The wick' });
  expect(await call('rspress_get_page', { routePath: '/guide/wik' })).toMatchObject({
    ...failure('not_found'),
    suggestions: expect.arrayContaining(['/guide/wick']),
  });
}
