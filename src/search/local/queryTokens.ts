import { SHORT_KOREAN_NOUN, UNSPACED_STOP_WORDS } from './stopWords.js';
import { runsOf, type Token, tokensOf } from './tokens.js';

function tokensIn(text: string): Token[] {
  return [...runsOf(text)].flatMap(([run]) => {
    const tokens = tokensOf(run);
    // A letter says less than the pairs that it is in.
    return tokens.length > 1 ? tokens.filter(({ kind }) => kind !== 'letter') : tokens;
  });
}

/** The distinct tokens to look up for a query. Stop words count only when it has nothing else. */
export function queryTokens(query: string): Token[] {
  const text = query.normalize('NFKC');
  const nouns = text.match(SHORT_KOREAN_NOUN) ?? [];
  const topical = tokensIn([text.replace(UNSPACED_STOP_WORDS, ' '), ...nouns].join(' ')).filter(
    ({ kind }) => kind !== 'stop',
  );
  const tokens = topical.length ? topical : tokensIn(text);
  return [...new Map(tokens.map((token) => [token.term, token])).values()];
}
