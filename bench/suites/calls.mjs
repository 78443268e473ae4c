import { createSamples, largest, pause, SIDES } from '../lib/samples.mjs';
import { planVisits } from '../lib/steps.mjs';
import { closeTabs, openTabs } from '../lib/tab.mjs';
import { atMost, ratioAtMost, row, units } from '../lib/table.mjs';

/** The first call of each tool in a tab. */
export async function calls({ site, browser, rounds }) {
  const visits = planVisits(site, rounds);
  const warming = await openTabs(browser, site, SIDES, { isThrottled: false });
  for (const step of visits.flatMap(Object.values)) for (const tab of warming) await step(tab);
  await closeTabs(warming);

  const { add, figures } = createSamples();
  for (const [round, steps] of visits.entries()) {
    const tabs = await openTabs(browser, site, SIDES, { round });
    await pause();
    for (const [name, step] of Object.entries(steps)) {
      for (const tab of tabs) {
        add(name, tab.side, await step(tab));
        // A page goes on painting after a navigation, which must not slow the next side's.
        if (name === 'navigate') await tab.settled();
      }
    }
    await closeTabs(tabs);
  }
  const time = (label, name, target) => row(label, units.ms, figures(name, 'ms'), target);
  const timeAndRequests = (label, name, most) => [
    time(label, name),
    row(`${label}, requests`, units.count, figures(name, 'requests', largest), atMost(most)),
  ];
  return [
    ...timeAndRequests('`get_page`, first read, whole', 'whole', 1),
    ...timeAndRequests('`get_page`, first read, a section', 'section', 1),
    ...timeAndRequests('`get_page`, another section', 'another', 0),
    time('`navigate`', 'navigate', ratioAtMost(1)),
    time('`list_pages`', 'list', atMost(10)),
    time('`get_site_info`', 'info', atMost(10)),
    time('A mistyped route', 'mistyped', atMost(10)),
  ];
}
