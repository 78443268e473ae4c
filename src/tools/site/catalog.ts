import type { Scope } from '../../shared/data.js';
import { type PageData, visibleAmong } from '../../shared/pages.js';
import type { SiteData } from './data.js';

export interface Page extends Scope {
  routePath: string;
  /** The route without its version, language and last slash: the same for all translations. */
  localPath: string;
  /** The page's place in Rspress's list. */
  index: number;
  data: PageData;
}

/** The site's pages, indexed once for all the tools. */
export interface Catalog {
  data: SiteData;
  origin: string;
  langs: string[];
  versions: string[];
  /** The pages that an agent may know of. */
  pages: Page[];
  /** Every page by `routeKey`. Hidden ones are `null`, so that links to them can be dropped. */
  byKey: Map<string, Page | null>;
}

export const trimSlash = (path: string): string => (path.endsWith('/') ? path.slice(0, -1) : path);

/** Whether `path` is `folder` or lies in it. */
export const isUnder = (path: string, folder: string): boolean =>
  path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/');

export const routeKey = (path: string): string => trimSlash(path).normalize();

/** What a route of this scope starts with. The default version and language add nothing. */
export function scopePrefix(data: SiteData, { lang, version }: Partial<Scope>): string {
  const versionPart = version && version !== data.multiVersion.default ? `/${version}` : '';
  return lang && lang !== data.lang ? `${versionPart}/${lang}` : versionPart;
}

export function createCatalog(data: SiteData, list: PageData[], origin: string): Catalog {
  const isVisible = visibleAmong(list);
  const pages: Page[] = [];
  const byKey = new Map<string, Page | null>();
  list.forEach((pageData, index) => {
    const { routePath, lang, version } = pageData;
    const key = routeKey(routePath);
    if (!isVisible(pageData)) {
      if (!byKey.has(key)) byKey.set(key, null);
      return;
    }
    const localPath = key.slice(scopePrefix(data, pageData).length);
    const page = { routePath, localPath, lang: lang || data.lang, version, index, data: pageData };
    pages.push(page);
    byKey.set(key, page);
  });
  const langs = data.locales.length ? data.locales.map(({ lang }) => lang) : [data.lang];
  return { data, origin, langs, versions: data.multiVersion.versions, pages, byKey };
}

export const isIn = (page: Scope, scope: Scope): boolean =>
  page.lang === scope.lang && page.version === scope.version;

/** The page's encoded path without the base, in the form that the site's own links have. */
export function pathnameOf({ data }: Catalog, { routePath }: Page): string {
  const path = encodeURI(routePath).replace(/[?#]/g, encodeURIComponent);
  if (data.route.cleanUrls) return path;
  return path.endsWith('/') ? `${path}index.html` : `${path}.html`;
}

/** The absolute address of a path that is written without the base. */
export const absoluteUrl = ({ data, origin }: Catalog, path: string): string =>
  new URL(`${origin}${trimSlash(data.base)}${path}`).href;

/** As `absoluteUrl`, for a link that may already be absolute. */
export const urlOfLink = (catalog: Catalog, link: string): string =>
  /^\/(?!\/)/.test(link) ? absoluteUrl(catalog, link) : link;
