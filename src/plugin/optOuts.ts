import fs from 'node:fs';
import type { PageIndexInfo } from '@rspress/core';
import { memoize } from '../shared/memoize.js';
import type { Build } from './types.js';

const EXPORTED_FRONTMATTER = /\bexport\s+const\s+frontmatter\b[\s\S]*?(?=\bexport\b|$)/;
const OPT_OUT = /\b(webMcp|search)['"]?\s*:\s*false\b/g;

/** Rspress reads the `frontmatter` export of a JS or TSX page only in the browser. */
function exportedOptOuts({ _filepath: file }: PageIndexInfo) {
  if (/\.mdx?$/.test(file)) return [];
  const [exported = ''] = fs.readFileSync(file, 'utf8').match(EXPORTED_FRONTMATTER) ?? [];
  return Array.from(exported.matchAll(OPT_OUT), ([, key]) => [key, false]);
}

/** Plugins add records to Rspress's list for its search box. Those are no pages of the site. */
export const realPages = memoize(({ pages, routeService }: Build) => {
  const unclaimed = new Set(routeService.getRoutes().map(({ routePath }) => routePath));
  return new Set(pages.filter(({ routePath }) => unclaimed.delete(routePath)));
});

/** Writes into a page's frontmatter, which Node and the browser both read, what else hides it. */
export function markOptOuts(page: PageIndexInfo, isReal: boolean): void {
  const optOuts = isReal ? exportedOptOuts(page) : [['webMcp', false]];
  if (optOuts.length) page.frontmatter = { ...page.frontmatter, ...Object.fromEntries(optOuts) };
}
