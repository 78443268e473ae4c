import { createHash } from 'node:crypto';
import { serve } from '../../scripts/lib/serve.mjs';
import { buildSite } from '../../scripts/lib/site.mjs';
import { PRELOAD_SCRIPT } from '../../src/plugin/preload.js';
import { expectWorkingTools } from '../support/check.js';
import { newSite, small, smallWith } from '../support/sites.js';
import { expect, test } from '../support/test.js';

test('a base, .html addresses and a siteOrigin', async ({ open, agent, page }) => {
  const siteOrigin = 'https://lantern.example';
  const host = await open(
    smallWith({ base: '/my%20docs/', siteOrigin, route: { cleanUrls: false } }),
    '/index.html',
  );
  await expectWorkingTools(agent, host, { ending: '.html' });
  expect(page.url()).toBe(host.url('/guide/wick.html#trimming'));
  expect(await agent.navigate(`${siteOrigin}/my%20docs/guide/oil.md`)).toMatchObject({
    routePath: '/guide/oil',
    url: host.url('/guide/oil.html'),
  });
});

test("a base that equals a route's first segment", async ({ open, agent, page }) => {
  const host = await open(smallWith({ base: '/guide/' }));
  for (const [spelling, routePath] of [
    ['/guide/', '/guide/'],
    [host.url('/'), '/'],
    ['/guide/oil', '/guide/oil'],
    ['/guide/guide/oil', '/guide/oil'],
  ]) {
    expect(await agent.read(spelling), spelling).toMatchObject({ routePath });
    expect(await agent.navigate(spelling), spelling).toMatchObject({ routePath });
    // The router leaves the base's last slash out.
    expect([page.url(), `${page.url()}/`]).toContain(host.url(routePath));
    expect(await agent.readCurrent()).toMatchObject({ routePath });
  }
  await expectWorkingTools(agent, host);
});

test('assets on a second origin', async ({ agent }) => {
  const [site, assets] = [await serve(''), await serve('')];
  try {
    const builderConfig = { output: { assetPrefix: `${assets.origin}/` } };
    site.folder = assets.folder = await buildSite(newSite(smallWith({ builderConfig })));
    assets.intercept = (_, response) =>
      void response.setHeader('access-control-allow-origin', site.origin);
    await agent.open(site.url());
    await expectWorkingTools(agent, site);
    expect(site.requests.filter((url) => url.startsWith('/static/'))).toEqual([]);
  } finally {
    site.close();
    assets.close();
  }
});

for (const [name, hash] of [
  ['no inline script', ''],
  [
    'the hash of the preload',
    `'sha256-${createHash('sha256').update(PRELOAD_SCRIPT).digest('base64')}'`,
  ],
]) {
  test(`a Content Security Policy that allows ${name}`, async ({ host, agent, page }) => {
    const server = await host(small);
    server.intercept = (_, response) =>
      void response.setHeader('content-security-policy', `script-src 'self' ${hash}`);
    await agent.open(server.url());
    await expectWorkingTools(agent, server);
    const isPreloaded = await page.evaluate(() => {
      const entries = performance.getEntriesByType('resource');
      const named = (pattern) => entries.find(({ name }) => pattern.test(name));
      return named(/\/webmcp\./).startTime < named(/\/js\/index\./).responseEnd;
    });
    if (hash) expect(isPreloaded).toBe(true);
  });
}
