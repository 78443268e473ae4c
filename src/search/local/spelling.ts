import type { Token } from './tokens.js';

// One typo leaves either the start or the end of a word whole. So the dictionary lists each word
// forwards and backwards, and the word that was meant lies in one of two short ranges of keys.

const forwards = (word: string) => ` ${word}`;
const backwards = (word: string) => `!${[...word].reverse().join('')}`;

export const spellingKeys = (word: string) => [forwards(word), backwards(word)];

/** Short words and numbers are one edit away from too much else. */
export const isSpellable = ({ word, kind }: Token, minLength: number) =>
  (kind === 'word' || kind === 'name') && word.length >= minLength && !/\d\d/.test(word);

/** For each direction: the typo as a key, and the prefix that the right key may share with it. */
export function spellingRanges(typo: string) {
  return spellingKeys(typo).map((key, side) => ({
    key,
    prefix: key.slice(0, 1 + ((typo.length - side) >> 1)),
  }));
}

/** Whether one letter added, dropped or changed, or two neighbours swapped, makes `a` into `b`. */
export function isOneEditApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agree = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2);
  return isSwap || agree(1, 1) || agree(1, 0) || agree(0, 1);
}
