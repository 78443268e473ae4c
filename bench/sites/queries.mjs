import fs from 'node:fs';
import { spread } from '../lib/samples.mjs';

const QUERIES_FROM_HEADINGS = 50;

function parseQuery(line) {
  try {
    const parsed = JSON.parse(line);
    const texts = [parsed.query, parsed.answers[0], ...parsed.answers];
    if (Array.isArray(parsed.answers) && texts.every((text) => text.trim())) return parsed;
  } catch {
    // The caller names the line.
  }
}

/** One `{ lang?, query, answers }` a line. An answer is a route, with or without a hash. */
export function readQueries(file) {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const queries = lines.flatMap((line, at) => {
    if (!line.trim()) return [];
    const query = parseQuery(line.trim());
    if (!query) throw new Error(`Line ${at + 1} of ${file} is not { "query", "answers": [...] }.`);
    return query;
  });
  if (!queries.length) throw new Error(`${file} has no queries.`);
  return queries;
}

/** For a site without a query file: its own headings, each answered by its section. */
export function queriesFromHeadings(pages, headingsOf) {
  const queries = [...new Set(spread(pages, QUERIES_FROM_HEADINGS * 2))].flatMap(
    ({ route, lang }) =>
      headingsOf(route)
        .filter(({ depth, text }) => depth <= 4 && text)
        .map(({ id, text, depth }) => ({
          lang,
          query: text,
          answers: [depth > 1 ? `${route}#${id}` : route],
        })),
  );
  return [...new Set(spread(queries, QUERIES_FROM_HEADINGS))];
}
