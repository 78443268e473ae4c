import { quote, ToolError } from '../../shared/errors.js';
import { decode } from '../../shared/text.js';
import { type Catalog, isIn } from './catalog.js';
import { findPage, parseLink, type Target, withoutBase, withoutEnding } from './links.js';
import { gap, nearest } from './nearest.js';
import { scopeOfPath, splitScope } from './scope.js';
import type { Site } from './site.js';

/** What it costs a page to match by its last segment alone, as one that has moved does. */
const MOVED = 1.5;

const leafOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** The same page in other languages and versions, then the routes that are spelled alike. */
export function nearRoutes(catalog: Catalog, written: string): string[] {
  const decoded = decode(written).normalize();
  const path = withoutEnding(withoutBase(catalog, decoded) ?? decoded);
  const localPath = splitScope(catalog, path).rest.toLowerCase();
  const scope = scopeOfPath(catalog, path);
  const leaf = leafOf(localPath);
  const inScope = catalog.pages.filter((page) => isIn(page, scope));
  const twins = catalog.pages.filter((page) => page.localPath.toLowerCase() === localPath);
  const alike = nearest(inScope.length ? inScope : catalog.pages, (page) => {
    const candidate = page.localPath.toLowerCase();
    return Math.min(gap(localPath, candidate), gap(leaf, leafOf(candidate)) + MOVED);
  });
  return [...new Set([...twins, ...alike])].map(({ routePath }) => routePath);
}

/** The way to find a page with the tools that this site has. */
export function howToFind({ has }: Site): string {
  if (has.search) return 'find the page with rspress_search_docs';
  return has.listPages ? 'find the page with rspress_list_pages' : 'follow a link of the site';
}

/** Reads a `routePath` input, for every tool that takes one. */
export function resolveRoute(site: Site, input: string): Target {
  const { catalog } = site;
  const link = parseLink(catalog, input);
  if (!link) {
    const fault = /^\s*[#?]/.test(input)
      ? 'names no page; put the routePath of the page that it came from in front of it'
      : 'is not an address of this site; pass a routePath such as "/"';
    throw new ToolError('invalid_input', `${quote(input)} ${fault}.`);
  }
  const page = findPage(catalog, link);
  if (page) return { page, search: link.search, hash: link.hash };
  throw new ToolError(
    'not_found',
    `There is no page at ${quote(link.path)}; use one of the suggestions, or ${howToFind(site)}.`,
    nearRoutes(catalog, link.path),
  );
}
