import type { Postings } from './format.js';
import { isSpellable } from './spelling.js';
import { runsOf, type Token, tokensOf } from './tokens.js';
import type { Draft, Field } from './units.js';

const FIELD_WEIGHTS: Record<Field, number> = {
  heading: 3,
  title: 1.5,
  path: 1,
  parents: 0.5,
  description: 1.5,
  text: 1,
  code: 0.5,
};
/** BM25's k1. */
const SATURATION = 1.2;
/** BM25's b, for a unit's text and for its heading. */
const LENGTH_EFFECT = { body: 0.6, heading: 0.5 };
/** A weight is stored as a whole number up to this. */
const LEVELS = 30;

/** Names and pairs weigh less, since they overlap other terms. A term keeps its best `units`. */
const KINDS: Record<Token['kind'], { weight: number; units: number }> = {
  word: { weight: 1, units: 800 },
  flag: { weight: 2, units: 800 },
  name: { weight: 0.7, units: 800 },
  pair: { weight: 0.7, units: 800 },
  letter: { weight: 0.3, units: 80 },
  stop: { weight: 1, units: 80 },
};

export interface Term {
  kind: Token['kind'];
  /** The units that have it, ascending, and its weighted count in each. */
  units: number[];
  counts: number[];
}

const charsOf = (texts: string[]) => texts.reduce((sum, { length }) => sum + length + 1, 0);
const bodyLength = ({ fields }: Draft) =>
  charsOf(fields.text) + charsOf(fields.code) * FIELD_WEIGHTS.code;

/** Returns what a count in a unit is divided by, for the unit's length beside that of the others. */
function lengthNorm(drafts: Draft[], lengthOf: (draft: Draft) => number, effect: number) {
  const mean = drafts.reduce((sum, draft) => sum + lengthOf(draft), 0) / drafts.length || 1;
  return (draft: Draft) => 1 - effect + (effect * lengthOf(draft)) / mean;
}

/** Counts every term in every unit, with the fields weighed as BM25F does. */
export function countTerms(drafts: Draft[]) {
  const terms = new Map<string, Term>();
  /** The term of each word that a typo can be corrected to. */
  const words = new Map<string, Term>();
  const knownRuns = new Map<string, Term[]>();

  function termOf(token: Token): Term {
    let term = terms.get(token.term);
    if (!term) {
      term = { kind: token.kind, units: [], counts: [] };
      terms.set(token.term, term);
    }
    if (KINDS[token.kind].units > KINDS[term.kind].units || token.kind === 'word')
      term.kind = token.kind;
    if (isSpellable(token)) words.set(token.word, term);
    return term;
  }

  function termsOf(run: string): Term[] {
    let found = knownRuns.get(run);
    if (!found) {
      found = tokensOf(run).map(termOf);
      // Words come again and again. Unspaced runs are whole clauses, and do not.
      if (found[0]?.kind !== 'letter') knownRuns.set(run, found);
    }
    return found;
  }

  const body = lengthNorm(drafts, bodyLength, LENGTH_EFFECT.body);
  const heading = lengthNorm(
    drafts,
    ({ fields }) => [...runsOf(fields.heading.join(' '))].flatMap(([run]) => termsOf(run)).length,
    LENGTH_EFFECT.heading,
  );
  const norms: Partial<Record<Field, typeof body>> = { heading, text: body, code: body };
  for (const [id, draft] of drafts.entries()) {
    for (const [field, texts] of Object.entries(draft.fields) as [Field, string[]][]) {
      const weight = FIELD_WEIGHTS[field] / (norms[field]?.(draft) ?? 1);
      for (const match of runsOf(texts.join(' '))) {
        for (const { units, counts } of termsOf(match[0])) {
          if (units.at(-1) === id) counts.push((counts.pop() ?? 0) + weight);
          else {
            units.push(id);
            counts.push(weight);
          }
        }
      }
    }
  }
  return { terms, words };
}

/** A term's scores in its best units. */
export function postingsOf(term: Term, drafts: Draft[], max = KINDS[term.kind].units): Postings {
  const { kind, units, counts } = term;
  const rarity = Math.log(1 + (drafts.length - units.length + 0.5) / (units.length + 0.5));
  const postings: Postings = [Math.ceil(10 * rarity * KINDS[kind].weight)];
  const lowest = units.length > max ? (Float64Array.from(counts).sort().at(-max) ?? 0) : 0;
  let ties = max - counts.filter((count) => count > lowest).length;
  let last = 0;
  units.forEach((id, at) => {
    const count = counts[at] ?? 0;
    if (count < lowest || (count === lowest && ties-- <= 0)) return;
    const score = ((drafts[id]?.weight ?? 1) * count) / (count + SATURATION);
    postings.push(id - last, Math.ceil(LEVELS * score));
    last = id;
  });
  return postings;
}
