import { INTRO } from '../../shared/data.js';
import { decode } from '../../shared/text.js';
import type { SearchGroup } from '../providers.js';
import type { LocalHit } from './types.js';

/** A hit as Rspress's search box gives it to a site's hooks. */
interface BoxHit {
  type: 'title' | 'header' | 'content';
  title: string;
  header: string;
  link: string;
  statement?: string;
  query: string;
  highlightInfoList: unknown[];
}

type BoxGroup = SearchGroup & { renderType?: string };
type Maybe<TValue> = TValue | undefined | Promise<TValue | undefined>;

/** The exports of the site's `search.searchHooks` module. */
export interface SearchHooks {
  beforeSearch?(query: string): Maybe<string>;
  onSearch?(query: string, groups: BoxGroup[]): Maybe<BoxGroup[]>;
  afterSearch?(query: string, groups: BoxGroup[]): unknown;
}

/** `chars` is unknown for a hit that a hook added or pointed elsewhere. */
export type HookedHit = Omit<LocalHit, 'chars'> & { chars?: number };

/** Hits to ask for where a hook may remove some, so that `limit` can still be met. */
const SPARE_HITS = 40;

const toBoxHit = (query: string, { title, heading, routePath, snippet }: LocalHit): BoxHit => ({
  type: 'content',
  title,
  header: heading ?? title,
  link: routePath,
  statement: snippet,
  query,
  highlightInfoList: [],
});

function fromBoxHit({ title, header, link, statement = '' }: BoxHit, found: LocalHit[]): HookedHit {
  // Sections that have no id in the page share a link.
  const linked = found.filter(({ routePath }) => routePath === link);
  const original = linked.find((hit) => (hit.heading ?? hit.title) === header) ?? linked[0];
  return {
    title,
    heading: header === (original?.title ?? title) && !original?.heading ? undefined : header,
    routePath: link,
    section: original?.section ?? decode(link.split('#')[1] || INTRO),
    chars: original?.chars,
    snippet: statement,
  };
}

interface HookedSearch {
  group: string;
  query: string;
  limit: number;
  find(query: string, limit: number): Promise<LocalHit[]>;
  /** Gives a hit its final form after the hooks, or drops it. */
  settle(hit: HookedHit): object | undefined;
}

/** Runs a search between the site's hooks, in the order that Rspress's search box does. */
export async function searchWithHooks(
  hooks: SearchHooks,
  { group, limit, find, settle, query: asked }: HookedSearch,
): Promise<SearchGroup[]> {
  const query = (await hooks.beforeSearch?.(asked)) || asked;
  const found = await find(query, hooks.onSearch ? SPARE_HITS : limit);
  const result = found.map((hit) => toBoxHit(query, hit));
  const groups: BoxGroup[] = [{ group, renderType: 'default', result }];
  const extra = (await hooks.onSearch?.(query, groups)) || [];
  groups.push(...extra.map((added) => ({ renderType: 'custom', ...added })));
  await hooks.afterSearch?.(query, groups);

  return groups.map(({ group, renderType, result }) => {
    if (renderType !== 'default' || !Array.isArray(result)) return { group, result };
    const hits = result.map((hit: BoxHit) => settle(fromBoxHit(hit, found)));
    return { group, result: hits.filter(Boolean).slice(0, limit) };
  });
}
