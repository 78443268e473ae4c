import { type HookedHit, type SearchHooks, searchWithHooks } from '../search/local/hooks.js';
import { searchIndex } from '../search/local/query.js';
import type { LoadJson } from '../shared/data.js';
import { indexName } from '../shared/pages.js';
import type { LocalSearch } from './builtin/searchDocs.js';
import type { Catalog } from './site/catalog.js';
import { labelsOf } from './site/data.js';
import { followLink, routePathOf } from './site/links.js';
import { titleOf } from './site/menus.js';

interface LocalSearchParts {
  load: LoadJson;
  getHooks(): SearchHooks;
  /** False where the site searches all its versions at once. */
  byVersion: boolean;
}

/** A hook may point a hit anywhere: at a hidden page, or out of the site. */
function settleHit(catalog: Catalog, hit: HookedHit) {
  const target = followLink(catalog, hit.routePath);
  if (target === null) return undefined;
  if (target) {
    return {
      ...hit,
      title: hit.title || titleOf(catalog, target.page),
      routePath: routePathOf(target),
    };
  }
  const { title, heading, routePath: url, snippet } = hit;
  return { title, heading, url, snippet };
}

/** Searches the index that the build emitted for a language and version. */
export const createLocalSearch =
  ({ load, getHooks, byVersion }: LocalSearchParts): LocalSearch =>
  (catalog, { query, limit, lang, version, isVersionAsked, signal }) => {
    const spansVersions = !byVersion && !isVersionAsked && catalog.versions.length > 0;
    const name = indexName(lang, spansVersions ? undefined : version);
    return searchWithHooks(getHooks(), {
      group: labelsOf(catalog.data, lang).title ?? 'Docs',
      query,
      limit,
      find: (query, limit) => searchIndex(load, { name, query, limit, signal }),
      settle: (hit) => settleHit(catalog, hit),
    });
  };
