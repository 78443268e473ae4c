import { createSamples, inTurn, SIDES } from '../lib/samples.mjs';
import { closeTabs, openTab, openTabs } from '../lib/tab.mjs';
import { atMost, ownRow, ratioAtMost, row, units } from '../lib/table.mjs';
import { toolChunks } from '../lib/toolChunks.mjs';

export async function load(bench) {
  const { site, browser, rounds } = bench;
  const bytes = (await toolChunks(bench)).reduce((sum, chunk) => sum + chunk.bytes, 0);
  // Warms the servers.
  await closeTabs(await openTabs(browser, site, SIDES, { isThrottled: false }));
  const { add, figures } = createSamples();
  for (let round = 0; round < rounds; round++) {
    for (const side of inTurn(SIDES, round)) {
      const tab = await openTab(browser, site, side);
      add('load', side, { ms: await tab.registered() });
      await tab.close();
    }
  }
  return [
    row(
      'Page load until all tools are registered',
      units.ms,
      figures('load', 'ms'),
      ratioAtMost(0.9),
    ),
    ownRow('The chunk for the built-in tools, gzipped', units.kB, bytes, atMost(35_000)),
  ];
}
