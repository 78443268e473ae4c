import type { RsbuildPluginAPI } from '@rsbuild/core';
import { messageOf } from '../shared/errors.js';
import { memoize } from '../shared/memoize.js';
import { DATA_FOLDER, PAGE_LIST_FILE, type PageData } from '../shared/pages.js';
import { decode } from '../shared/text.js';
import { indexFiles, indexScopes, toSearchable } from './content/indexes.js';
import { outlineTexts, sourceTexts } from './content/page.js';
import { trackPartials } from './content/partials.js';
import { PLUGIN_NAME } from './error.js';
import { type LivePage, watchPages } from './livePages.js';
import type { Build } from './types.js';

const searchableOf = memoize(({ page, partials }: LivePage) =>
  toSearchable(page, outlineTexts(sourceTexts(page, partials))),
);

function toPageData({ page }: LivePage): PageData {
  const { routePath, title, description, lang, version, frontmatter, toc } = page;
  return { routePath, title, description, lang, version, frontmatter, toc };
}

/**
 * Serves the page list and the search indexes in `rspress dev`, made anew after an edit. A name
 * is only ever a key, never a path, so nothing but the site's routes can be reached.
 */
export function addDevData(api: RsbuildPluginAPI, build: Build): void {
  const currentPages = watchPages(build, trackPartials(api));
  const indexes = new Map<string, { members: LivePage[]; files: Map<string, string> }>();

  async function fileNamed(name: string): Promise<string | undefined> {
    if (name === PAGE_LIST_FILE) return JSON.stringify((await currentPages()).map(toPageData));
    const [index = ''] = name.split('.');
    if (name === `${index}.json`) {
      const live = new Map((await currentPages()).map((entry) => [entry.page, entry]));
      const members = indexScopes(build, [...live.keys()])
        .get(index)
        ?.flatMap((page) => live.get(page) ?? []);
      const last = indexes.get(index)?.members;
      if (
        members &&
        (last?.length !== members.length || members.some((member, at) => member !== last[at]))
      ) {
        indexes.set(index, { members, files: indexFiles(build, index, members.map(searchableOf)) });
      }
    }
    return indexes.get(index)?.files.get(name);
  }

  const folder = `${decode(build.config.base ?? '/')}${DATA_FOLDER}/`;
  api.onBeforeStartDevServer(({ server }) => {
    server.middlewares.use(async (request, response, next) => {
      const path = decode(request.url?.split('?')[0] ?? '');
      if (!path.startsWith(folder)) return next();
      try {
        const text = await fileNamed(path.slice(folder.length));
        response.writeHead(text ? 200 : 404, {
          'content-type': 'application/json',
          'cache-control': 'no-store',
        });
        response.end(text);
      } catch (error) {
        api.logger.error(`[${PLUGIN_NAME}] Could not read the pages: ${messageOf(error)}`);
        response.writeHead(500).end();
      }
    });
  });
}
