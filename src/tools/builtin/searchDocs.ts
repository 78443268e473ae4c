import { activeProvider, type SearchContext, type SearchGroup } from '../../search/providers.js';
import { messageOf, ToolError } from '../../shared/errors.js';
import { shorten } from '../../shared/text.js';
import { count, text } from '../input.js';
import type { Catalog } from '../site/catalog.js';
import { toScope } from '../site/scope.js';
import { defineTool, type Environment, scopeFields } from './define.js';

export interface LocalQuery extends SearchContext {
  query: string;
  limit: number;
  /** Whether the caller named the version, and did not leave it to the page on screen. */
  isVersionAsked: boolean;
}

export type LocalSearch = (catalog: Catalog, query: LocalQuery) => Promise<SearchGroup[]>;

/** `JSON.stringify` would drop these, or turn them into `{}`, without a word. */
function refuseLossy(key: string, value: unknown) {
  const isLossy =
    ['function', 'symbol'].includes(typeof value) ||
    [Map, Set, Promise].some((type) => value instanceof type);
  if (isLossy) throw new Error(`"${key}" holds a value that JSON cannot`);
  return value;
}

function toResults(groups: SearchGroup[]) {
  const isGroup = (group?: SearchGroup) =>
    typeof group?.group === 'string' && group.result !== undefined;
  if (!Array.isArray(groups) || !groups.every(isGroup)) {
    throw new Error('it did not return a list of { group, result }');
  }
  const results = groups.map(({ group, result }) => ({ group, results: result }));
  try {
    JSON.stringify(results, refuseLossy);
  } catch (error) {
    throw new Error(`its result is not JSON: ${messageOf(error).split('\n')[0]}`);
  }
  return results;
}

export const searchDocsTool = (environment: Environment, localSearch?: LocalSearch) =>
  defineTool(environment, {
    name: 'rspress_search_docs',
    title: 'Search the docs',
    description: [
      'Search this documentation site. Start here for any question: it takes a whole question, keywords, an API name or an error message, and returns the best sections first.',
      environment.has.getPage &&
        'Then read a hit by passing its routePath and section to rspress_get_page.',
      environment.has.getPage && !!localSearch && "A hit's chars is the length of that read.",
      'If no hit fits, try again in the words that the docs would use.',
    ],
    fields: {
      query: text('What to find, written in the language of the pages to search.'),
      limit: count('Most hits to return.', { initial: 5, max: 20 }),
      ...scopeFields(environment.data),
    },
    async run({ query, limit, ...input }, { catalog, here, has }, signal) {
      const context = { ...toScope(catalog, input, here), signal };
      const provider = activeProvider();
      const isVersionAsked = !!input.version;
      try {
        const groups = provider
          ? provider.search(query, limit, context)
          : localSearch?.(catalog, { ...context, query, limit, isVersionAsked });
        return toResults((await groups) as SearchGroup[]);
      } catch (error) {
        if (error instanceof ToolError) throw error;
        const next = has.listPages ? 'try again, or use rspress_list_pages' : 'try again';
        const cause = shorten(messageOf(error), 300);
        throw new ToolError('failed', `The site's search failed (${cause}); ${next}.`);
      }
    },
  });
