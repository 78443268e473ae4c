import { createHash } from 'node:crypto';
import { writeFilter } from './filter.js';
import { type FileKind, fileName, type Manifest } from './format.js';
import { countTerms, postingsOf } from './score.js';
import { spellingKeys } from './spelling.js';
import type { SearchablePage } from './types.js';
import { type Draft, draftsOf } from './units.js';

/** About 2 kB gzipped. Smaller files would be quicker to fetch, and too many for some hosts. */
const FILE_CHARS = 6000;
/** A spelling entry repeats its term's best units, so a correction costs no further request. */
const SPELLING_UNITS = 12;

/** Packs items, in order, into JSON arrays of about `FILE_CHARS` each. */
function pack<TItem>(items: TItem[], toValue: (item: TItem) => unknown) {
  const files: { start: number; count: number; json: string }[] = [];
  let values: string[] = [];
  let chars = 0;
  items.forEach((item, index) => {
    const value = JSON.stringify(toValue(item));
    values.push(value);
    chars += value.length;
    // The next item is likely to be about as long as this one.
    if (chars + value.length / 2 < FILE_CHARS && index < items.length - 1) return;
    files.push({ start: index + 1 - values.length, count: values.length, json: `[${values}]` });
    values = [];
    chars = 0;
  });
  return files;
}

/** The shortest start of `key` that still sorts after `previous`. */
function boundBetween(previous = '', key = ''): string {
  let length = 1;
  while (length < key.length && key.slice(0, length) <= previous) length++;
  return key.slice(0, length);
}

function dictionaryOf(drafts: Draft[]) {
  const { terms, words } = countTerms(drafts);
  const spellings = new Map(
    [...words].flatMap(([word, term]) => {
      const postings = postingsOf(term, drafts.length, SPELLING_UNITS);
      return spellingKeys(word).map((key) => [key, postings] as const);
    }),
  );
  const keys = [...terms.keys(), ...spellings.keys()].sort();
  const files = pack(keys, (key) => {
    const term = terms.get(key);
    return [key, term ? postingsOf(term, drafts.length) : spellings.get(key)];
  });
  return {
    files,
    bounds: files.map(({ start }) => boundBetween(keys[start - 1], keys[start])),
    filter: writeFilter([...terms.keys()]),
  };
}

/** Builds the index of one language and version, as JSON text by file name. */
export function buildIndex(
  pages: SearchablePage[],
  { name, codeBlocks }: { name: string; codeBlocks: boolean },
): Map<string, string> {
  const draftsByPage = pages.map((page) => draftsOf(page, codeBlocks));
  const drafts = draftsByPage.flat();
  const dictionary = dictionaryOf(drafts);
  const parts = { terms: dictionary.files, text: pack(drafts, ({ unit }) => unit) };

  const digest = createHash('sha256');
  for (const { json } of Object.values(parts).flat()) digest.update(json);
  const manifest: Manifest = {
    hash: digest.digest('hex').slice(0, 10),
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
