import type { LocalHit } from './types.js';

/** The one file without a hash in its name. Units are numbered in site order, from 0. */
export interface Manifest {
  /** A hash of all the other files, which is part of their names. */
  hash: string;
  /** The dictionary is sorted and cut into files. These are the lower bounds of their keys. */
  bounds: string[];
  /** How many units each page has. */
  pages: number[];
  /** How many units each text file has. */
  texts: number[];
  /** The units that carry on the section of the unit before them. */
  continued: number[];
  /** Which terms may exist: see `filter.ts`. */
  filter: string;
}

/** A term's rarity, then for each unit the step from the last unit and the term's weight in it. */
export type Postings = [rarity: number, ...stepsAndWeights: number[]];

export type DictionaryFile = [key: string, postings: Postings][];

/** A section, or one stretch of a long section. */
export type Unit = Omit<LocalHit, 'snippet'> & { text: string };

export type FileKind = 'terms' | 'text';

export const fileName = (name: string, hash: string, kind: FileKind, index: number) =>
  `${name}.${hash}.${kind}${index}.json`;

/** The position of the last of the ascending `bounds` that is not above `value`. */
export function locate<TValue>(bounds: TValue[], value: TValue): number {
  let low = 0;
  for (let high = bounds.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if ((bounds[middle] as TValue) <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** Where each run starts, given how long each is. */
export function startsOf(counts: number[]): number[] {
  let sum = 0;
  return counts.map((count) => {
    sum += count;
    return sum - count;
  });
}

/** The units in some postings, numbered from `first`. */
export function unitsIn(postings: Postings | undefined, first = 0) {
  const units: { id: number; weight: number }[] = [];
  for (let at = 1, id = first; postings && at < postings.length; at += 2) {
    id += postings[at] ?? 0;
    units.push({ id, weight: postings[at + 1] ?? 0 });
  }
  return units;
}
