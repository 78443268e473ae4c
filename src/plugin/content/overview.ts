import type { ParsedMarkdown } from './markdown.js';

// Rspress's Markdown for an overview is a list of other pages and their headings, in groups.
const ENTRY = /^### \[.*\]\((.*)\)\n(?:\n(?:- .*\n)*\n?|$)/gm;
const GROUP = new RegExp(`^(?:## .*\\n\\n)?(?:${ENTRY.source})+`, 'gm');

const TITLE = /^# .*\n+/;
const MDX_IMPORT = /^import\s[^'"]*['"].*\n/gm;

/** Takes hidden pages out of the list, and the groups that are then empty. */
export const withoutHidden = (markdown: string, isHidden: (link: string) => boolean): string =>
  markdown.replace(GROUP, (group) => {
    const kept = group.replace(ENTRY, (entry, link: string) => (isHidden(link) ? '' : entry));
    return kept.includes('### [') ? kept : '';
  });

/** Puts the page's own text under its title, where the reader sees it. Rspress leaves it out. */
export function withOwnText(markdown: string, source: string): string {
  const own = source.replace(MDX_IMPORT, '').trimStart().replace(TITLE, '').trim();
  return own && !TITLE.test(`${own}\n`)
    ? markdown.replace(TITLE, (title) => `${title}${own}\n\n`)
    : markdown;
}

/** The listed pages are searched themselves, unless they opt out, so the list is not. */
export function withoutListBlocks(markdown: string, parsed: ParsedMarkdown): ParsedMarkdown {
  const groups = [...markdown.matchAll(GROUP)];
  const isListed = (at: number) =>
    groups.some(({ 0: group, index }) => at >= index && at < index + group.length);
  return { ...parsed, blocks: parsed.blocks.filter(({ start }) => !isListed(start)) };
}
