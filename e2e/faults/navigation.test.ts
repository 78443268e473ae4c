import { breakHost, cancelCall, holdBack, PAGE_CHUNK, startCall } from '../support/faults.js';
import { handbook, small } from '../support/sites.js';
import { ALL_TOOLS, expect, failure, test } from '../support/test.js';

const showing = (title) => ({ page: { title } });

test('a page that throws is a failure, and the tools lead away from it', async ({
  open,
  agent,
  page,
  registrations,
}) => {
  await open(handbook);
  for (const _ of ['first', 'again']) {
    expect(await agent.navigate('/guide/cracked')).toEqual(failure('failed', /thermal shock/));
  }
  expect(await agent.siteInfo()).toMatchObject({ routePath: '/guide/cracked' });
  expect((await agent.readCurrent()).markdown).toContain('mkcracked');
  expect(await agent.navigate('/guide/loading')).toMatchObject(showing('Loading'));
  await expect(page.locator('h1')).toContainText('Loading');
  expect(await registrations()).toEqual(ALL_TOOLS);
});

test('a tab that opens on a page that throws still has its tools', async ({ open, agent }) => {
  await open(handbook, '/guide/cracked');
  expect(await agent.navigate('/guide/loading')).toMatchObject(showing('Loading'));
});

test('the tools lead away from the 404 page', async ({ open, agent }) => {
  await open(small, '/guide/wik');
  const missing = await agent.readCurrent();
  expect(missing).toMatchObject({ ...failure('not_found'), suggestions: expect.any(Array) });
  expect(await agent.siteInfo()).toMatchObject({ routePath: null, lang: 'en' });
  expect(await agent.navigate(missing.suggestions[0])).toMatchObject(showing('The wick'));
});

test('they lead away from a first page whose chunk is gone, and back once it is there', async ({
  host,
  agent,
}) => {
  const server = await host(small);
  const mend = breakHost(server, PAGE_CHUNK, 404);
  await agent.open(server.url('/guide/oil'));
  expect(await agent.navigate('/guide/oil')).toEqual(failure('failed'));
  mend();
  expect(await agent.navigate('/guide/wick')).toMatchObject(showing('The wick'));
  expect(await agent.navigate('/guide/oil')).toMatchObject(showing('The oil'));
});

test('a call before hydration waits for it', async ({ host, agent, page }) => {
  const server = await host(small);
  const gate = holdBack(server, PAGE_CHUNK);
  await page.goto(server.url(), { waitUntil: 'commit' });
  await agent.waitFor('rspress_navigate');
  const shown = agent.navigate('/guide/oil#filling');
  expect((await agent.readCurrent()).markdown).toContain('mkhome');
  gate.release();
  expect(await shown).toMatchObject({ routePath: '/guide/oil#filling', ...showing('The oil') });
});

test('it needs no animation frame or idle time, which a background tab lacks', async ({
  open,
  agent,
  page,
}) => {
  // Under automation every tab counts as visible.
  await page.addInitScript(() => {
    window.requestAnimationFrame = window.requestIdleCallback = () => 0;
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
  });
  await open(small);
  expect(await agent.navigate('/guide/wick#replacing')).toMatchObject(showing('The wick'));
});

test('the address already shown adds no history entry', async ({ open, agent, page }) => {
  await open(small, '/guide/wick?lit=1#trimming');
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (const spelling of ['/guide/wick?lit=1#trimming', 'guide/wick.html?lit=1#trimming']) {
    expect(await agent.navigate(spelling)).toMatchObject(showing('The wick'));
  }
  expect(await entries()).toBe(before);
  await agent.navigate('/guide/wick?lit=1#replacing');
  expect(await entries()).toBe(before + 1);
});

test('of 50 calls at once each gets one true answer, and the last wins', async ({ open, page }) => {
  const host = await open(small);
  const routes = Array.from({ length: 50 }, (_, at) => `/guide/${at % 2 ? 'oil' : 'wick'}?n=${at}`);
  const results = await page.evaluate(async (routes) => {
    const context = document.modelContext;
    const tool = (await context.getTools()).find(({ name }) => name === 'rspress_navigate');
    const texts = routes.map((routePath) => context.executeTool(tool, { routePath }));
    return (await Promise.all(texts)).map((text) => JSON.parse(text));
  }, routes);
  results.forEach(({ code, routePath }, at) => {
    expect(['superseded', routes[at]]).toContain(code ?? routePath);
  });
  expect([results.at(-1).routePath, page.url()]).toEqual([routes.at(-1), host.url(routes.at(-1))]);
});

const READER_MOVES = {
  'clicks a link': [(page) => page.getByRole('link', { name: 'Lantern' }).first().click(), '/'],
  'goes back': [(page) => page.goBack(), '/'],
  'clicks a link to the page on screen': [
    (page) => page.locator('.rp-sidebar-item', { hasText: 'The wick' }).click(),
    '/guide/wick',
  ],
};

for (const [move, [act, route]] of Object.entries(READER_MOVES)) {
  test(`a reader who ${move} wins over a page that is loading`, async ({ open, agent, page }) => {
    const host = await open(small);
    await agent.navigate('/guide/wick');
    const gate = holdBack(host, PAGE_CHUNK);
    const shown = agent.navigate('/guide/oil');
    await gate.asked;
    await act(page);
    expect(await shown).toEqual(failure('superseded'));
    gate.release();
    await page.waitForLoadState('networkidle');
    expect((await agent.siteInfo()).routePath).toBe(route);
  });
}

test('a navigation that the caller cancels does not happen later', async ({
  open,
  agent,
  page,
}) => {
  const host = await open(small);
  await agent.navigate('/');
  const gate = holdBack(host, PAGE_CHUNK);
  const outcome = startCall(page, 'rspress_navigate', { routePath: '/guide/oil' });
  await gate.asked;
  await cancelCall(page);
  expect(await outcome).toBe('AbortError');
  await agent.list();
  const arrived = page.waitForEvent('requestfinished');
  gate.release();
  await arrived;
  expect([(await agent.siteInfo()).routePath, page.url()]).toEqual(['/', host.url()]);
  expect(await agent.navigate('/guide/oil')).toMatchObject(showing('The oil'));
});
