import { createSamples, inTurn, pause, SIDES } from '../lib/samples.mjs';
import { closeTabs, siteTab } from '../lib/tab.mjs';
import { atMostMore, row, units } from '../lib/table.mjs';

/** Bytes and requests are the same each time, so few rounds do. */
const MOST_ROUNDS = 3;

async function loadAsReader(browser, site, side) {
  const tab = await siteTab(browser, site, side, { isThrottled: false });
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function scriptMs() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  }
  const traffic = tab.host.watch();
  await tab.visit(site.startPage().route);
  await tab.settled();
  const hasWebMcp = await tab.page.evaluate(() => 'modelContext' in document);
  if (hasWebMcp) throw new Error('This Chromium has WebMCP even without its flag.');
  return { ...tab, traffic, scriptMs, loadMs: await scriptMs() };
}

async function sampleReaders({ site, readerBrowser, rounds }) {
  const { add, figures } = createSamples();
  for (let round = 0; round < Math.min(rounds, MOST_ROUNDS); round++) {
    const tabs = [];
    for (const side of inTurn(SIDES, round))
      tabs.push(await loadAsReader(readerBrowser, site, side));
    await pause();
    for (const { side, traffic, scriptMs, loadMs } of tabs) {
      add('reader', side, { ...traffic(), idleMs: (await scriptMs()) - loadMs });
    }
    await closeTabs(tabs);
  }
  return (key) => figures('reader', key);
}

const LABEL = 'A reader without WebMCP';

export async function reader(bench) {
  const figures = await sampleReaders(bench);
  return [
    row(`${LABEL}, bytes`, units.kB, figures('bytes'), atMostMore(1_500)),
    row(`${LABEL}, requests`, units.count, figures('requests'), atMostMore(0)),
    row(`${LABEL}, script time after load`, units.ms, figures('idleMs'), atMostMore(1)),
  ];
}

export async function customReader(bench) {
  const figures = await sampleReaders({ ...bench, rounds: 1 });
  return [row(`${LABEL}, bytes`, units.kB, figures('bytes'), atMostMore(18_000))];
}
