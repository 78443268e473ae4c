import { type AlgoliaProps, queryAlgolia } from '../search/algolia.js';
import type { SearchContext } from '../search/providers.js';
import { toAlgoliaResults } from '../tools/algoliaResults.js';
import { getSite } from './site.js';

export async function searchWithAlgolia(
  props: AlgoliaProps,
  query: string,
  limit: number,
  context: SearchContext,
) {
  const { catalog } = await getSite(context.signal);
  const { langs, versions } = catalog;
  const groups = await queryAlgolia(props, { query, limit, langs, versions, ...context });
  return groups.map(({ index, hits }) => ({
    group: index,
    result: toAlgoliaResults(catalog, hits, context).slice(0, limit),
  }));
}
