import type { LoadJson } from '../../shared/data.js';
import { lookUp, type Match } from './dictionary.js';
import {
  type FileKind,
  fileName,
  locate,
  type Manifest,
  startsOf,
  type Unit,
  unitsIn,
} from './format.js';
import { queryTokens } from './queryTokens.js';
import { snippetPicker } from './snippet.js';
import type { LocalHit } from './types.js';

const HITS_PER_PAGE = 2;

/** The units that have any of the terms, best first. */
function rank(matches: Match[]): number[] {
  const scores = new Map<number, number>();
  for (const { weight, postings } of matches) {
    for (const unit of unitsIn(postings)) {
      scores.set(unit.id, (scores.get(unit.id) ?? 0) + weight * unit.weight);
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([id]) => id);
}

/** The first `limit` units, with no section twice and no page that crowds out the others. */
function choose(ranked: number[], manifest: Manifest, limit: number): number[] {
  const pageStarts = startsOf(manifest.pages);
  const continued = new Set(manifest.continued);
  const sectionsByPage = new Map<number, number[]>();
  const chosen: number[] = [];
  for (const id of ranked) {
    let section = id;
    while (continued.has(section)) section--;
    const page = locate(pageStarts, id);
    const sections = sectionsByPage.get(page) ?? [];
    if (sections.length >= HITS_PER_PAGE || sections.includes(section)) continue;
    sectionsByPage.set(page, [...sections, section]);
    if (chosen.push(id) >= limit) break;
  }
  return chosen;
}

/** Searches one language and version, fetching only the files that the query touches. */
export async function searchIndex(
  load: LoadJson,
  request: { name: string; query: string; limit: number; signal: AbortSignal },
): Promise<LocalHit[]> {
  const { name, query, limit, signal } = request;
  const manifest = await load<Manifest>(`${name}.json`, { signal, revalidate: true });
  if (!manifest.bounds.length) return [];
  const read = <TData>(kind: FileKind, index: number) =>
    load<TData>(fileName(name, manifest.hash, kind, index), { signal });

  const matches = await lookUp(queryTokens(query), manifest, (index) => read('terms', index));
  const snippetOf = snippetPicker(new Map(matches.map(({ term, weight }) => [term, weight])));
  const textStarts = startsOf(manifest.texts);
  return Promise.all(
    choose(rank(matches), manifest, limit).map(async (id) => {
      const file = locate(textStarts, id);
      const units = await read<Unit[]>('text', file);
      const { text, ...hit } = units[id - (textStarts[file] ?? 0)] as Unit;
      return { ...hit, snippet: snippetOf(text) };
    }),
  );
}
