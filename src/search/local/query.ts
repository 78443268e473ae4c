import type { LoadJson } from '../../shared/data.js';
import { readFilter } from './filter.js';
import {
  type DictionaryFile,
  fileName,
  locate,
  type Manifest,
  type Postings,
  type Unit,
} from './format.js';
import { snippetOf } from './snippet.js';
import { isOneEditApart, isSpellable, spellingRanges } from './spelling.js';
import { runsOf, type Token, tokensOf } from './tokens.js';
import type { LocalHit } from './types.js';

const MAX_TERMS = 24;
const HITS_PER_PAGE = 2;

function startsOf(counts: number[]): number[] {
  let sum = 0;
  return counts.map((count) => {
    sum += count;
    return sum - count;
  });
}

/** Searches one language and version, fetching only the files that the query touches. */
export async function searchIndex(
  load: LoadJson,
  request: { name: string; query: string; limit: number; signal: AbortSignal },
): Promise<LocalHit[]> {
  const { name, query, limit, signal } = request;
  const manifest = await load<Manifest>(`${name}.json`, { signal, revalidate: true });
  if (!manifest.keys.length) return [];
  const read = <TData>(kind: 'terms' | 'text', index: number) =>
    load<TData>(fileName(name, manifest.hash, kind, index), { signal });
  const mayHave = readFilter(manifest.filter);

  const all = [...runsOf(query)].flatMap(([run]) => tokensOf(run));
  const topical = all.filter(({ kind }) => kind !== 'stop' && kind !== 'letter');
  const tokens = [...new Map((topical.length ? topical : all).map((t) => [t.term, t])).values()];
  const weights = new Map<string, number>();
  const scores = new Map<number, number>();

  async function lookUp(token: Token): Promise<Postings | undefined> {
    const found = mayHave(token.term)
      ? await read<DictionaryFile>('terms', locate(manifest.keys, token.term))
      : [];
    const exact = found.find(([key]) => key === token.term);
    if (exact || !isSpellable(token, 4)) return exact?.[1];
    const near = await Promise.all(
      spellingRanges(token.word).map(async ({ key, prefix }) => {
        const first = locate(manifest.keys, prefix);
        const length = locate(manifest.keys, `${prefix}\uffff`) - first + 1;
        const files = await Promise.all(
          Array.from({ length }, (_, at) => read<DictionaryFile>('terms', first + at)),
        );
        return files.flat().filter(([it]) => it.startsWith(prefix) && isOneEditApart(it, key));
      }),
    );
    return near.flat().sort((a, b) => (a[1][0] ?? 0) - (b[1][0] ?? 0))[0]?.[1];
  }
  const lists = await Promise.all(tokens.slice(0, MAX_TERMS).map(lookUp));
  lists.forEach(([rarity = 0, ...list] = [], at) => {
    weights.set(tokens[at]?.term ?? '', rarity);
    for (let next = 0, id = 0; next < list.length; next += 2) {
      id += list[next] ?? 0;
      scores.set(id, (scores.get(id) ?? 0) + rarity * (list[next + 1] ?? 0));
    }
  });

  const pageStarts = startsOf(manifest.pages);
  const textStarts = startsOf(manifest.texts);
  const continued = new Set(manifest.continued);
  const chosen: { id: number; page: number; section: number }[] = [];
  for (const [id] of [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    const page = locate(pageStarts, id);
    let section = id;
    while (continued.has(section)) section--;
    const siblings = chosen.filter((other) => other.page === page);
    if (siblings.length >= HITS_PER_PAGE || siblings.some((it) => it.section === section)) continue;
    if (chosen.push({ id, page, section }) === limit) break;
  }
  return Promise.all(
    chosen.map(async ({ id }) => {
      const file = locate(textStarts, id);
      const units = await read<Unit[]>('text', file);
      const { text, ...hit } = units[id - (textStarts[file] ?? 0)] as Unit;
      return { ...hit, snippet: snippetOf(text, weights) };
    }),
  );
}
