import { createSamples, inTurn, largest, pause, SIDES, spread } from '../lib/samples.mjs';
import { planVisits } from '../lib/steps.mjs';
import { closeTabs, navigate, openTabs } from '../lib/tab.mjs';
import { atMost, ratioAtMost, row, units } from '../lib/table.mjs';

/** Navigations vary more than the other calls, so each round has several. */
const NAVIGATIONS = 3;

async function visit(site, tabs, steps, destinations, add) {
  for (const [name, step] of Object.entries(steps)) {
    for (const tab of tabs) add(name, tab.side, await step(tab));
  }
  for (const [turn, { route }] of destinations.entries()) {
    for (const tab of inTurn(tabs, turn)) {
      add('navigate', tab.side, await navigate(tab, site, route));
      // A page goes on painting after a navigation, which must not slow the next side's.
      if (tab.host.isThrottled) await tab.settled();
    }
  }
}

/** The first call of each tool in a tab. */
export async function calls({ site, browser, rounds }) {
  const visits = planVisits(site, rounds);
  const start = site.startPage();
  const others = spread(
    site.pages.filter((page) => page !== start),
    rounds * NAVIGATIONS,
  );
  const destinationsOf = (round) => [...new Set(others.filter((_, at) => at % rounds === round))];

  const warming = await openTabs(browser, site, SIDES, { isThrottled: false });
  for (const [round, steps] of visits.entries()) {
    await visit(site, warming, steps, destinationsOf(round), () => {});
  }
  await closeTabs(warming);

  const { add, figures } = createSamples();
  for (const [round, steps] of visits.entries()) {
    const tabs = await openTabs(browser, site, SIDES, { round });
    await pause();
    await visit(site, tabs, steps, destinationsOf(round), add);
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
