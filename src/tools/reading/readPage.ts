import { INTRO, type PageFile, type Section } from '../../shared/data.js';
import { ToolError } from '../../shared/errors.js';
import { pageFileName } from '../../shared/pages.js';
import { shorten } from '../../shared/text.js';
import { count, optionalText } from '../input.js';
import { absoluteUrl, type Catalog, type Page, pathnameOf } from '../site/catalog.js';
import { titleOf } from '../site/menus.js';
import type { Site } from '../site/site.js';
import { findSection } from './findSection.js';
import { partEnd } from './parts.js';

/** Rspress takes a missing description from the page's opening, which the result has anyway. */
const MAX_DERIVED_DESCRIPTION = 200;

export const readingFields = () => ({
  section: optionalText(
    'Read only this heading and all under it: its id (the URL hash) or its text. "_intro" is the text before the first subheading.',
  ),
  offset: count('The nextOffset of the last part, with the same section.', { initial: 0, min: 0 }),
  maxChars: count(
    'Most characters of Markdown to return. A small value lists the sections cheaply.',
    {
      initial: 40_000,
    },
  ),
});

interface Reading {
  section?: string;
  offset: number;
  maxChars: number;
}

function aboutPage({ data }: Page) {
  const { title, description, ...rest } = data.frontmatter;
  const text = data.description && String(data.description);
  return {
    description: text && !description ? shorten(text, MAX_DERIVED_DESCRIPTION) : text,
    frontmatter: Object.values(rest).some((value) => value !== undefined) ? rest : undefined,
  };
}

function alternatesOf({ pages }: Catalog, page: Page): string[] | undefined {
  const others = pages.filter((other) => other.localPath === page.localPath && other !== page);
  return others.length ? others.map(({ routePath }) => routePath) : undefined;
}

/** What lies within the text being read, without a heading that spans all of it. */
function choicesWithin({ sections }: PageFile, start: number, end: number, pageTitle: string) {
  const isChoice = (section: Section) =>
    section.start >= start && section.end <= end && section.end - section.start < end - start;
  const choices = sections.filter((section) => isChoice(section) && section.end > section.start);
  if (!choices.length) return undefined;
  return choices.map(({ title, id, depth, start, end }) => ({
    title: title || pageTitle,
    id,
    depth,
    chars: end - start,
  }));
}

export async function readPage(site: Site, page: Page, reading: Reading, signal: AbortSignal) {
  const { catalog } = site;
  const { offset, maxChars } = reading;
  const file = await site.loadPageFile<PageFile>(pageFileName(page.index), {
    signal,
    revalidate: true,
  });
  const section = reading.section ? findSection(file.sections, reading.section) : undefined;
  const { start, end } = section ?? { start: 0, end: file.markdown.length };
  const totalChars = end - start;
  if (offset > totalChars) {
    const message = `The offset ${offset} is past the end, at ${totalChars}; start at 0 and follow nextOffset with the same section.`;
    throw new ToolError('invalid_input', message);
  }
  const cut = partEnd(file, start + offset, end, maxChars);
  const title = titleOf(catalog, page);
  const hash = section && section.id !== INTRO ? `#${section.id}` : '';
  // What describes the whole page comes once, with its opening.
  const about = section || offset ? undefined : aboutPage(page);
  return {
    title,
    description: about?.description,
    routePath: page.routePath,
    url: absoluteUrl(catalog, pathnameOf(catalog, page) + hash),
    lang: page.lang,
    version: page.version,
    frontmatter: about?.frontmatter,
    markdown: file.markdown.slice(start + offset, cut),
    totalChars,
    nextOffset: cut < end ? cut - start : undefined,
    sections: cut < end && !offset ? choicesWithin(file, start, end, title) : undefined,
    alternates: offset ? undefined : alternatesOf(catalog, page),
  };
}
