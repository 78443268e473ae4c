import { siteTab } from './tab.mjs';

async function filesLoadedBy(browser, site) {
  const tab = await siteTab(browser, site, 'plugin', { isThrottled: false });
  const traffic = tab.host.watch();
  await tab.visit(site.startPage().route);
  await tab.settled();
  if (await tab.page.evaluate(() => 'modelContext' in document)) await tab.registered();
  await tab.close();
  return traffic().sent;
}

/** The scripts that a page loads only where WebMCP exists, as `{ url, bytes }`. */
export async function toolChunks({ site, browser, readerBrowser }) {
  const common = new Set((await filesLoadedBy(readerBrowser, site)).map(({ url }) => url));
  const chunks = (await filesLoadedBy(browser, site)).filter(
    ({ url }) => url.endsWith('.js') && !common.has(url),
  );
  if (!chunks.length) throw new Error('No script loads only where WebMCP exists.');
  return chunks;
}
