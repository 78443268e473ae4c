import { SIDES } from './samples.mjs';
import { openTabs } from './tab.mjs';

/** A tab for each side, on the page of `fixture/Harness.jsx`, which gives it `mountTools`. */
export async function openHarness(browser, site) {
  const tabs = await openTabs(browser, site, SIDES, { route: '/harness', isThrottled: false });
  for (const { page } of tabs) await page.waitForFunction(() => 'mountTools' in globalThis);
  return tabs;
}
