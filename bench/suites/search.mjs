import { addPagefind } from '../lib/pagefind.mjs';
import { createSamples, ENGINES, largest, pause, spread } from '../lib/samples.mjs';
import { closeTabs, openTabs } from '../lib/tab.mjs';
import { atMost, ownRow, ratioAtMost, row, units } from '../lib/table.mjs';

const LATER_SEARCHES = 6;

const firstSearchTimes = new WeakMap();

/** Each round's queries: in one language, as a tab's are, and none of them twice. */
function planRounds(queries, rounds) {
  return spread(queries, rounds).map((first, round) => {
    const others = queries.filter(
      ({ lang, query }) => lang === first.lang && query !== first.query,
    );
    const picks = others.length ? spread(others, rounds * LATER_SEARCHES) : [];
    const later = picks.filter((_, at) => at % rounds === round).map(({ query }) => query);
    return { lang: first.lang, first: first.query, later: [...new Set(later)] };
  });
}

/** The first run of a query makes the server read and gzip its files, which no host does. */
async function warmServers(browser, site, plan) {
  for (const lang of new Set(plan.map(({ lang }) => lang))) {
    const tabs = await openTabs(browser, site, ENGINES, { lang, isThrottled: false });
    for (const { first, later } of plan.filter((round) => round.lang === lang)) {
      for (const query of [first, ...later]) for (const tab of tabs) await tab.search(query);
    }
    await closeTabs(tabs);
  }
}

export async function search({ site, browser, rounds }) {
  await addPagefind(site.sides.rspress.output);
  const plan = planRounds(site.queries, rounds);
  await warmServers(browser, site, plan);
  const { add, figures } = createSamples();
  for (const [round, { lang, first, later }] of plan.entries()) {
    const tabs = await openTabs(browser, site, ENGINES, { lang, round });
    await pause();
    // Watched through the next pause, so that fetching ahead is paid for too.
    const traffic = tabs.map(({ host }) => host.watch());
    const firsts = [];
    for (const tab of tabs) firsts.push(await tab.search(first));
    await pause();
    for (const [at, { side }] of tabs.entries()) {
      add('first', side, firsts[at] && { ms: firsts[at].ms, ...traffic[at]() });
    }
    for (const query of later) {
      for (const tab of tabs) add('later', tab.side, await tab.search(query));
    }
    for (const tab of tabs) add('repeated', tab.side, await tab.search(first));
    await closeTabs(tabs);
  }
  firstSearchTimes.set(site, figures('first', 'ms').plugin.value);
  return [
    ['First search in a tab', units.ms, figures('first', 'ms'), ratioAtMost(0.5)],
    ['First search, bytes', units.kB, figures('first', 'bytes'), atMost(64_000)],
    ['First search, most bytes', units.kB, figures('first', 'bytes', largest)],
    ['Later searches', units.ms, figures('later', 'ms'), ratioAtMost(0.8)],
    [
      'A repeated query, requests',
      units.count,
      figures('repeated', 'requests', largest),
      atMost(0),
    ],
  ].map(([label, unit, figures, target]) => row(label, unit, figures, target, 'pagefind'));
}

/** The first search on each generated site, against the site that was measured before it. */
export const scale = (sites) =>
  sites.slice(1).flatMap((site, at) => {
    const base = sites[at];
    if (!site.isGenerated || base.pageCount >= site.pageCount) return [];
    const label = `First search on ${units.count(site.pageCount)} pages, against ${units.count(base.pageCount)}`;
    const times = firstSearchTimes.get(site) / firstSearchTimes.get(base);
    return ownRow(label, (value) => `${value.toFixed(2)} times`, times, atMost(1.5));
  });
