import { shorten } from '../../shared/text.js';
import { runsOf, tokensOf } from './tokens.js';

const LENGTH = 200;
const LEAD = 40;
const SPAN = 130;
const MAX_NEAR = 12;

/** The stretch of `text` that holds the most weight of distinct query terms. */
export function snippetOf(text: string, weights: Map<string, number>): string {
  if (text.length <= LENGTH) return text;
  const matches: { at: number; term: string }[] = [];
  for (const { 0: run, index } of runsOf(text)) {
    for (const { term, word } of tokensOf(run)) {
      if (weights.has(term)) matches.push({ at: index + Math.max(0, run.indexOf(word)), term });
    }
  }
  let start = 0;
  let best = 0;
  for (const [first, { at }] of matches.entries()) {
    const near = matches.slice(first, first + MAX_NEAR).filter((match) => match.at < at + SPAN);
    let score = 0;
    for (const term of new Set(near.map((match) => match.term))) score += weights.get(term) ?? 0;
    if (score > best) [start, best] = [at, score];
  }
  if (start <= LEAD) return shorten(text, LENGTH);
  const lead = text.slice(start - LEAD, start).replace(/^\S*\s|^[\udc00-\udfff]/, '');
  return shorten(`…${lead}${text.slice(start)}`, LENGTH);
}
