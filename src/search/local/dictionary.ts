import { readFilter } from './filter.js';
import { type DictionaryFile, locate, type Manifest, type Postings } from './format.js';
import { isOneEditApart, isSpellable, spellingRanges, wordOfKey } from './spelling.js';
import { type Token, tokensOf } from './tokens.js';

/** How many files one query may fetch for its terms, and how many more for its corrections. */
const MAX_FILES = { terms: 12, all: 16 };
const MAX_CORRECTIONS = 3;

export interface Match {
  term: string;
  postings: Postings;
}

/** Finds the postings of each token, or of the word that was meant where the index lacks it. */
export async function lookUp(
  tokens: Token[],
  { bounds, filter }: Manifest,
  loadFile: (index: number) => Promise<DictionaryFile>,
): Promise<Match[]> {
  const files = new Map<number, Promise<DictionaryFile>>();
  function read(index: number, budget: number) {
    if (!files.has(index) && files.size < budget) files.set(index, loadFile(index));
    return files.get(index);
  }

  let corrections = 0;
  async function correct(token: Token): Promise<Match | undefined> {
    if (!isSpellable(token) || corrections++ >= MAX_CORRECTIONS) return;
    const found = spellingRanges(token.word).flatMap(({ key, prefix }) => {
      const first = locate(bounds, prefix);
      const length = locate(bounds, `${prefix}\uffff`) - first + 1;
      return Array.from({ length }, async (_, at) => {
        const entries = (await read(first + at, MAX_FILES.all)) ?? [];
        return entries.filter(([other]) => other.startsWith(prefix) && isOneEditApart(other, key));
      });
    });
    // The commonest word is the likeliest.
    const [best] = (await Promise.all(found)).flat().sort((a, b) => a[1][0] - b[1][0]);
    return best && { term: tokensOf(wordOfKey(best[0]))[0]?.term ?? '', postings: best[1] };
  }

  async function find(token: Token): Promise<Match | undefined> {
    const entries = await read(locate(bounds, token.term), MAX_FILES.terms);
    if (!entries) return;
    const postings = entries.find(([key]) => key === token.term)?.[1];
    return postings ? { term: token.term, postings } : correct(token);
  }

  const mayHave = readFilter(filter);
  const matches = await Promise.all([
    ...tokens.filter(({ term }) => mayHave(term)).map(find),
    ...tokens.filter(({ term }) => !mayHave(term)).map(correct),
  ]);
  return matches.filter((match) => !!match);
}
