import { launchOptions } from '../../scripts/lib/chromium.mjs';
import { small } from '../support/sites.js';
import { expect, test } from '../support/test.js';

test.use({ launchOptions: launchOptions({ webMcp: false }) });

test('a reader without WebMCP loads nothing of the tools', async ({ host, page, log }) => {
  const server = await host(small);
  await page.goto(server.url('/guide/'), { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'the oil', exact: true }).click();
  await expect(page.locator('h1')).toContainText('The oil');
  const scripts = server.requests.filter((url) => url.endsWith('.js'));
  const code = await Promise.all(
    scripts.map(async (url) => (await fetch(server.origin + url)).text()),
  );
  expect(code.length).toBeGreaterThan(2);
  expect(code.filter((text) => /xstate|rspress_navigate/.test(text))).toEqual([]);
  expect(server.requests.filter((url) => url.includes('webmcp'))).toEqual([]);
  expect([log.thrown, log.messages.filter((text) => /hydrat|webmcp/i.test(text))]).toEqual([
    [],
    [],
  ]);
});
