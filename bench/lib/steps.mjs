import { spread } from './samples.mjs';

/** Two letters near the end change places, and one more makes sure that no page has the route. */
export const mistype = (route) => `${route.replace(/(\w)(\w)\/?$/, '$2$1')}q`;

/** For each round, the read-only calls of one visit, by name. Each works on any side's tab. */
export function planVisits(site, rounds) {
  const sectionsOf = ({ route }) => site.headingsOf(route).filter(({ depth }) => depth === 2);
  const candidates = [...new Set(spread(site.pages, rounds * 20))];
  const sectioned = candidates.filter((page) => sectionsOf(page).length > 1);
  if (!sectioned.length) throw new Error('The site has no page with two sections.');
  const otherThan = (page, round) =>
    spread(
      site.pages.filter((other) => other !== page),
      rounds,
    )[round];

  return spread(sectioned, rounds).map((page, round) => {
    const [first, second] = sectionsOf(page);
    return {
      info: (tab) => tab.call('get_site_info'),
      list: (tab) => tab.call('list_pages'),
      mistyped: (tab) => tab.misread(mistype(page.route)),
      whole: (tab) => tab.read(otherThan(page, round).route),
      section: (tab) => tab.read(page.route, first.id),
      another: (tab) => tab.read(page.route, second.id),
    };
  });
}
