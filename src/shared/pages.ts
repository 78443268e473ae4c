import type { Scope } from './data.js';

/** What Rspress knows of a page, the same in Node and in the browser. */
export interface PageData extends Scope {
  routePath: string;
  title: string;
  description?: string;
  frontmatter: Record<string, unknown>;
  toc: { text: string }[];
}

/** The folder, in the output and on the dev server, that holds the tools' data. */
export const DATA_FOLDER = 'webmcp-data';

/** In dev, the file that holds the current `PageData` of every page. */
export const PAGE_LIST_FILE = 'pages.json';

/** Named by the page's place in Rspress's list, which no file system or host can misread. */
export const pageFileName = (index: number): string => `${index}.json`;

/** `version` is left out for the index that spans all versions. */
export const indexName = (lang: string, version?: string): string =>
  `search-${lang}${version === undefined ? '_all' : `-${version}`}`.replace(
    /[^\w-]/g,
    (character) => `_${character.charCodeAt(0)}`,
  );

const optsOut = ({ frontmatter }: PageData) =>
  Object.entries(frontmatter).some(
    ([key, value]) => key.toLowerCase() === 'webmcp' && /^false$/i.test(String(value)),
  );

/**
 * Decides, for every tool and every emitted file, which pages exist for an agent. Besides
 * `webMcp: false`, it drops `x` beside `x/`: Rspress lists both and renders the folder's page.
 */
export function visibleAmong(pages: PageData[]): (page: PageData) => boolean {
  const routes = new Set(pages.map(({ routePath }) => routePath));
  return (page) => !optsOut(page) && !routes.has(`${page.routePath}/`);
}

export const isSearchable = (page: PageData): boolean => page.frontmatter.search !== false;

/** The page's title or its hero name. Frontmatter may hold a number, such as `title: 404`. */
export const ownTitle = ({ title, frontmatter }: PageData): string =>
  String(title || (frontmatter.hero as { name?: string } | undefined)?.name || '').trim();
