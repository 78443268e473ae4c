import { distance } from 'fastest-levenshtein';

/** Edit distance grows with the product of the lengths, and no real name is longer. */
const MAX_COMPARED = 120;
/** How much worse than the best a candidate may be and still be worth an agent's attention. */
const MAX_SPREAD = 3;

/** Lower is nearer. A candidate that holds the whole input is about as near as a typo. */
export function gap(input: string, candidate: string): number {
  if (input.length > 2 && candidate.includes(input)) {
    return 2 - (2 * input.length) / candidate.length;
  }
  return distance(input.slice(0, MAX_COMPARED), candidate);
}

/** The few candidates with the lowest gap, nearest first. */
export function nearest<TItem>(candidates: TItem[], gapOf: (item: TItem) => number): TItem[] {
  let best = Infinity;
  const close: { item: TItem; gap: number }[] = [];
  for (const item of candidates) {
    const gap = gapOf(item);
    best = Math.min(best, gap);
    if (gap <= best + MAX_SPREAD) close.push({ item, gap });
  }
  return close
    .filter(({ gap }) => gap <= best + MAX_SPREAD)
    .sort((one, other) => one.gap - other.gap)
    .slice(0, 5)
    .map(({ item }) => item);
}

export const nearestNames = (input: string, names: string[]): string[] =>
  nearest(names, (name) => gap(input.toLowerCase(), name.toLowerCase()));
