import { createHash } from 'node:crypto';
import { writeFilter } from './filter.js';
import { type FileKind, fileName, type Manifest } from './format.js';
import { countTerms, postingsOf } from './score.js';
import { spellingKeys } from './spelling.js';
import type { SearchablePage } from './types.js';
import { type Draft, draftsOf, unitOf } from './units.js';

/** About 1 kB gzipped: below that, a smaller file arrives no sooner. */
const MIN_FILE_CHARS = 3000;
/** A spelling entry repeats its term's best units, so a correction costs no further request. */
const SPELLING_UNITS = 12;

/**
 * Packs JSON values, in order, into arrays. Small files are quick to fetch, but hosts limit their
 * number, so both their size and their number grow with the square root of the whole.
 */
function pack(values: string[]) {
  const total = values.reduce((sum, { length }) => sum + length, 0);
  const fileChars = Math.max(MIN_FILE_CHARS, 3.5 * Math.sqrt(total));
  const files: { start: number; count: number; json: string }[] = [];
  let start = 0;
  let chars = 0;
  for (const [index, { length }] of values.entries()) {
    chars += length;
    const next = values[index + 1];
    if (next && chars + next.length / 2 < fileChars) continue;
    const members = values.slice(start, index + 1);
    files.push({ start, count: members.length, json: `[${members}]` });
    start = index + 1;
    chars = 0;
  }
  return files;
}

/** The shortest start of `key` that still sorts after `previous`. */
function boundBetween(previous = '', key = ''): string {
  let length = 1;
  while (length < key.length && key.slice(0, length) <= previous) length++;
  return key.slice(0, length);
}

/** Each key's postings as JSON, which takes far less memory than the counts behind them. */
function entriesOf(drafts: Draft[]) {
  const { terms, words } = countTerms(drafts);
  const entries = new Map<string, string>();
  for (const [key, term] of terms) entries.set(key, postingsOf(term, drafts).join());
  for (const [word, term] of words) {
    const postings = postingsOf(term, drafts, SPELLING_UNITS).join();
    for (const key of spellingKeys(word)) entries.set(key, postings);
  }
  return { entries, filter: writeFilter([...terms.keys()]) };
}

function dictionaryOf(drafts: Draft[]) {
  const { entries, filter } = entriesOf(drafts);
  const keys = [...entries.keys()].sort();
  const files = pack(keys.map((key) => `[${JSON.stringify(key)},[${entries.get(key)}]]`));
  return {
    files,
    bounds: files.map(({ start }) => boundBetween(keys[start - 1], keys[start])),
    filter,
  };
}

export function digestOf(texts: string[]): string {
  const digest = createHash('sha256');
  for (const text of texts) digest.update(text);
  return digest.digest('hex').slice(0, 10);
}

/** Builds the index of one language and version, as JSON text by file name. */
export function buildIndex(
  pages: SearchablePage[],
  { name, codeBlocks }: { name: string; codeBlocks: boolean },
): Map<string, string> {
  const draftsByPage = pages.map((page) => draftsOf(page, codeBlocks));
  const drafts = draftsByPage.flat();
  const dictionary = dictionaryOf(drafts);
  const parts = {
    terms: dictionary.files,
    text: pack(drafts.map((draft) => JSON.stringify(unitOf(draft)))),
  };

  const manifest: Manifest = {
    hash: digestOf([...parts.terms, ...parts.text].map(({ json }) => json)),
    bounds: dictionary.bounds,
    pages: draftsByPage.map(({ length }) => length),
    texts: parts.text.map(({ count }) => count),
    continued: drafts.flatMap(({ isContinued }, id) => (isContinued ? [id] : [])),
    filter: dictionary.filter,
  };
  const files = new Map([[`${name}.json`, JSON.stringify(manifest)]]);
  for (const kind of Object.keys(parts) as FileKind[]) {
    for (const [index, { json }] of parts[kind].entries()) {
      files.set(fileName(name, manifest.hash, kind, index), json);
    }
  }
  return files;
}
