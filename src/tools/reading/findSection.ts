import { INTRO, type Section } from '../../shared/data.js';
import { quote, ToolError } from '../../shared/errors.js';
import { bare, decode, fold } from '../../shared/text.js';
import { gap, nearest } from '../site/nearest.js';

/** Finds a section by its id or its heading's text, the most exact reading first. */
export function findSection(sections: Section[], input: string): Section {
  const written = input.trim();
  const name = written.replace(/^#+\s*/, '');
  const decoded = decode(name);
  const folded = fold(decoded.replace(/[`\\]/g, ''));
  const letters = bare(decoded.replace(/\]\([^()]*\)|\{#[^{}]*\}/g, ''));
  // The intro bears the page's title, but that title names the whole page.
  const headed = sections.filter(({ id }) => id !== INTRO);
  const found =
    sections.find(({ id }) => id === name || id === decoded) ??
    headed.find(({ title }) => title === written || title === name) ??
    sections.find(({ id }) => fold(id) === folded) ??
    headed.find(({ title }) => fold(title) === folded) ??
    headed.find(({ id, title }) => letters && (bare(title) === letters || bare(id) === letters));
  if (found) return found;
  // Reference pages head an option with its whole path, and people name only its last part.
  const [only, other] = headed.filter(({ title }) => fold(title).endsWith(`.${folded}`));
  if (only && !other) return only;

  const near = nearest(sections, ({ id, title }) =>
    Math.min(gap(letters, bare(id)), gap(letters, bare(title))),
  );
  throw new ToolError(
    'not_found',
    `The page has no section ${quote(written)}; use one of the suggestions, or leave section out to read the page.`,
    near.map(({ id }) => id),
  );
}
