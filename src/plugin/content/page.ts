import type { PageIndexInfo } from '@rspress/core';
import { anchorsInHtml, anchorsInSource } from './anchors.js';
import { alignFences } from './fences.js';
import { parseMarkdown } from './markdown.js';
import { type Outline, outlinePage } from './outline.js';
import { withOwnText, withoutHidden, withoutListBlocks } from './overview.js';

/** The forms in which a page's text exists. */
export interface PageTexts {
  /** The source with its partials inlined. */
  source: string;
  isMdx: boolean;
  hasPartials: boolean;
  /** The Markdown that Rspress generated. There is none in dev, or with `llms: false`. */
  generated?: string;
  /** The built page. There is none in dev, and it is empty with `ssg: false`. */
  html?: string;
  /** Whether the frontmatter has `overview: true`. */
  isOverview?: boolean;
  /** Whether a link in the generated Markdown leads to a page that agents may not know of. */
  isHidden?(link: string): boolean;
}

const AGENT_HINT = /^> For AI agents: .*llms\.txt.*\n\n/m;
const MDX_COMMENT = /\{\/\*[\s\S]*?\*\/\}/g;

const clean = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

function readSource({ source, isMdx }: PageTexts) {
  // MDX has no indented code, and people indent what a component wraps.
  const markdown = isMdx
    ? clean(source)
        .replace(MDX_COMMENT, '')
        .replace(/^[ \t]+/gm, '')
    : clean(source);
  return { markdown, parsed: parseMarkdown(markdown, isMdx ? 'mdx' : 'md') };
}

function readGenerated(generated: string, texts: PageTexts) {
  const { source, isOverview, isHidden = () => false } = texts;
  const hasList = isOverview || /<Overview\b/.test(source);
  let markdown = clean(generated).replace(AGENT_HINT, '');
  if (hasList) markdown = withoutHidden(markdown, isHidden);
  if (isOverview) markdown = withOwnText(markdown, clean(source).replace(MDX_COMMENT, ''));
  const parsed = parseMarkdown(alignFences(markdown), 'md');
  return { markdown, parsed: hasList ? withoutListBlocks(markdown, parsed) : parsed };
}

/** Outlines a page from the truest text and ids that exist for it. */
export function outlineTexts(texts: PageTexts): Outline {
  const { generated, html = '', hasPartials } = texts;
  const { markdown, parsed } =
    generated === undefined ? readSource(texts) : readGenerated(generated, texts);
  const built = anchorsInHtml(html);
  if (built.length) return outlinePage(markdown, parsed, built);
  const { headings } = generated === undefined ? parsed : readSource(texts).parsed;
  return outlinePage(markdown, parsed, anchorsInSource(headings, hasPartials));
}

export const sourceTexts = (page: PageIndexInfo, partials: string[]): PageTexts => ({
  source: page._flattenContent ?? '',
  isMdx: page._filepath.endsWith('.mdx'),
  hasPartials: partials.length > 0,
  isOverview: !!page.frontmatter.overview,
});
