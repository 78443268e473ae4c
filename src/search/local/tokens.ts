import { stem } from 'porter2';
import { fold } from '../../shared/text.js';
import { STOP_WORDS } from './stopWords.js';

export interface Token {
  /** What the index is keyed by. */
  term: string;
  /** The same before stemming, which is what a typo is close to. */
  word: string;
  /**
   * - `word`: a word, or one part of a name
   * - `name`: several parts joined, so that `runtime-chunk` equals `runtimeChunk`
   * - `pair` and `letter`: characters of a script that is written without spaces
   * - `stop`: a word that says nothing of the topic
   */
  kind: 'word' | 'name' | 'pair' | 'letter' | 'stop';
}

// Korean has spaces, but its particles are attached, so it is cut up in the same way.
const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}ーｰﾞﾟ\\u3099\\u309a';
const LETTER = `(?:[a-zA-Z0-9]|(?![\\0-\\x7f${UNSPACED}])[\\p{L}\\p{N}\\p{M}])`;
const RUN = new RegExp(
  `[${UNSPACED}]+|${LETTER}{1,80}(?:[-._'’]${LETTER}{1,80}){0,9}(?:(?:\\+\\+|#)(?![a-zA-Z]))?`,
  'gu',
);
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CASE_CHANGE = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;

/** The stretches of a text that tokens are made from: words, whole names and unspaced runs. */
export const runsOf = (text: string) => text.matchAll(RUN);

function spacedToken(text: string, kind: 'word' | 'name'): Token {
  const word = fold(text);
  if (STOP_WORDS.has(word)) return { term: word, word, kind: 'stop' };
  return { term: stem(word), word, kind };
}

function spacedTokens(run: string): Token[] {
  const segments = run.replace(/['’](?:s|t|re|ve|ll|d|m)$/i, '').split(/[.'’]/);
  const tokens: Token[] = [];
  const names = segments.map((segment) => {
    const parts = segment.split(/[-_]/).flatMap((piece) => piece.split(CASE_CHANGE));
    for (const part of parts) tokens.push(spacedToken(part, 'word'));
    const name = parts.join('');
    if (parts.length > 1) tokens.push(spacedToken(name, 'name'));
    return name;
  });
  if (names.length > 1) tokens.push(spacedToken(names.join(''), 'name'));
  return tokens.filter(({ term }) => term);
}

function unspacedTokens(run: string): Token[] {
  return [...run].flatMap((letter, index, letters) => {
    const pair = letter + letters[index + 1];
    const tokens: Token[] = [{ term: letter, word: letter, kind: 'letter' }];
    if (letters[index + 1]) tokens.push({ term: pair, word: pair, kind: 'pair' });
    return tokens;
  });
}

/** The tokens of one run. The build and the query both use this, so they always agree. */
export function tokensOf(run: string): Token[] {
  const text = run.normalize('NFKC');
  return IS_UNSPACED.test(text) ? unspacedTokens(text) : spacedTokens(text);
}
