import { openHarness } from '../lib/harness.mjs';
import { createSamples, inTurn, largest } from '../lib/samples.mjs';
import { atMost, row, units } from '../lib/table.mjs';

const WARM_UP_ROUNDS = 2;

async function timeRenders(renders) {
  const { render, unmount } = await mountTools(1);
  const [start, before] = [performance.now(), bench.registrations];
  for (let count = 1; count <= renders; count++) render(count);
  const ms = performance.now() - start;
  await document.modelContext.getTools();
  unmount();
  return { ms, registrations: bench.registrations - before };
}

async function timeMounts(tools) {
  const start = performance.now();
  const { unmount } = await mountTools(tools);
  const ms = performance.now() - start;
  unmount();
  // Waits until the browser has dropped them.
  await document.modelContext.getTools();
  return { ms };
}

/** `useWebMcpTool` beside Rspress's `useWebMcp`. These samples are short, so there are more. */
export async function hooks({ site, browser, rounds }) {
  const tabs = await openHarness(browser, site);
  const { add, figures } = createSamples();
  for (let round = 0; round < WARM_UP_ROUNDS + rounds * 3; round++) {
    for (const { side, page } of inTurn(tabs, round)) {
      const renders = await page.evaluate(timeRenders, 1_000);
      const mounts = await page.evaluate(timeMounts, 200);
      if (round < WARM_UP_ROUNDS) continue;
      add('renders', side, renders);
      add('mounts', side, mounts);
    }
  }
  return [
    row('1,000 re-renders of an unchanged tool', units.ms, figures('renders', 'ms')),
    row(
      'Registrations in those re-renders',
      units.count,
      figures('renders', 'registrations', largest),
      atMost(0),
    ),
    row('Mounting 200 tools, until all are registered', units.ms, figures('mounts', 'ms')),
  ];
}
