import type { Postings } from './format.js';
import { isSpellable } from './spelling.js';
import { runsOf, type Token, tokensOf } from './tokens.js';
import type { Draft, Field } from './units.js';

const WEIGHTS: Record<Field, number> = {
  heading: 3,
  title: 1,
  parents: 0.7,
  description: 1,
  text: 1,
  code: 0.5,
};
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const LEVELS = 30;
const MAX_POSTINGS = { word: 800, name: 800, pair: 800, letter: 40, stop: 40, spelling: 24 };

/** Scores every term in every unit with BM25F. */
export function scoreUnits(drafts: Draft[]) {
  const cache = new Map<string, Token[]>();
  const terms = new Map<string, { kind: Token['kind']; list: [number, number][] }>();
  const words = new Map<string, string>();
  const size = ({ fields }: Draft) => fields.text.length + fields.code.length * WEIGHTS.code;
  const mean = drafts.reduce((sum, draft) => sum + size(draft), 0) / drafts.length || 1;
  drafts.forEach((draft, id) => {
    const norm = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * size(draft)) / mean;
    for (const [field, text] of Object.entries(draft.fields) as [Field, string][]) {
      const weight = WEIGHTS[field] / (field === 'text' || field === 'code' ? norm : 1);
      for (const [run] of runsOf(text)) {
        const tokens = cache.get(run) ?? tokensOf(run);
        cache.set(run, tokens);
        for (const token of tokens) {
          const entry = terms.get(token.term) ?? { kind: token.kind, list: [] };
          terms.set(token.term, entry);
          if (entry.kind === 'stop') entry.kind = token.kind;
          const last = entry.list.at(-1);
          if (last?.[0] === id) last[1] += weight;
          else entry.list.push([id, weight]);
        }
      }
    }
  });
  for (const tokens of cache.values()) {
    for (const token of tokens) if (isSpellable(token, 4)) words.set(token.word, token.term);
  }
  function postingsOf(term: string, isSpelling?: boolean): Postings {
    const { kind = 'word', list = [] } = terms.get(term) ?? {};
    const best = list
      .toSorted((a, b) => b[1] - a[1])
      .slice(0, MAX_POSTINGS[isSpelling ? 'spelling' : kind])
      .sort((a, b) => a[0] - b[0]);
    const rarity = Math.log(1 + (drafts.length - list.length + 0.5) / (list.length + 0.5));
    return [
      Math.ceil(rarity * 10),
      ...best.flatMap(([id, count], at) => [
        id - (best[at - 1]?.[0] ?? 0),
        Math.ceil((LEVELS * count) / (count + SATURATION)),
      ]),
    ];
  }
  return { terms: [...terms.keys()], words, postingsOf };
}
