import { createHash } from 'node:crypto';
import { writeFilter } from './filter.js';
import { fileName, type Manifest } from './format.js';
import { scoreUnits } from './score.js';
import { spellingKeys } from './spelling.js';
import type { SearchablePage } from './types.js';
import { draftsOf } from './units.js';

const FILE_CHARS = 6000;

/** Packs JSON values, in order, into arrays of about `FILE_CHARS` each. */
function pack(values: string[]) {
  const files: string[][] = [];
  let room = 0;
  for (const value of values) {
    if (value.length > room) {
      files.push([]);
      room = FILE_CHARS;
    }
    files.at(-1)?.push(value);
    room -= value.length;
  }
  return files;
}

/** Builds the index of one language and version, as JSON text by file name. */
export function buildIndex(
  pages: SearchablePage[],
  { name, codeBlocks }: { name: string; codeBlocks: boolean },
): Map<string, string> {
  const byPage = pages.map((page) => draftsOf(page, codeBlocks));
  const drafts = byPage.flat();
  const { terms, words, postingsOf } = scoreUnits(drafts);
  const entries = new Map(terms.map((term) => [term, postingsOf(term)]));
  for (const [word, term] of words) {
    const postings = postingsOf(term, true);
    for (const key of spellingKeys(word)) entries.set(key, postings);
  }
  const keys = [...entries.keys()].sort();
  const parts = {
    terms: pack(keys.map((key) => JSON.stringify([key, entries.get(key)]))),
    text: pack(drafts.map(({ unit }) => JSON.stringify(unit))),
  };
  const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);
  const manifest: Manifest = {
    hash,
    keys: parts.terms.map(([first = '']) => JSON.parse(first)[0]),
    pages: byPage.map(({ length }) => length),
    texts: parts.text.map(({ length }) => length),
    continued: drafts.flatMap(({ isContinued }, id) => (isContinued ? [id] : [])),
    filter: writeFilter(terms),
  };
  const files = new Map([[`${name}.json`, JSON.stringify(manifest)]]);
  for (const kind of ['terms', 'text'] as const) {
    for (const [index, values] of parts[kind].entries()) {
      files.set(fileName(name, hash, kind, index), `[${values}]`);
    }
  }
  return files;
}
