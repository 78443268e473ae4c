import { shorten } from '../../shared/text.js';
import { labelsOf } from '../site/data.js';
import { foldMenu } from '../site/foldMenu.js';
import { navOf, sidebarAt } from '../site/menus.js';
import { defineTool, type Environment } from './define.js';

const MAX_RESULT = 7_900;

export const siteInfoTool = (environment: Environment) =>
  defineTool(environment, {
    name: 'rspress_get_site_info',
    title: 'Get site info',
    description: [
      "Get this documentation site's title, languages, versions and nav, and the route and sidebar of the page on screen.",
      environment.has.listPages &&
        'A large sidebar is folded: pass the prefix of a folded group to rspress_list_pages to open it.',
      environment.has.search && 'To answer a question, skip this and call rspress_search_docs.',
    ],
    fields: {},
    run(_, { catalog, here }) {
      const { data, origin } = catalog;
      const { title = new URL(origin).host, description = '' } = labelsOf(data, here.lang);
      const info = {
        title,
        description: shorten(description, 1_000),
        origin,
        base: data.base,
        lang: here.lang,
        version: here.version,
        locales: data.locales.map(({ lang, label }) => ({ lang, label })),
        versions: catalog.versions,
        defaultVersion: data.multiVersion.default,
        routePath: here.page?.routePath ?? null,
      };
      const roomBeside = (value: object) => MAX_RESULT - JSON.stringify(value).length;
      const nav = foldMenu(catalog, navOf(catalog, here), roomBeside(info) / 2);
      const entries = sidebarAt(catalog, here.lang, here.page?.routePath ?? here.path);
      return { ...info, nav, sidebar: foldMenu(catalog, entries, roomBeside({ ...info, nav })) };
    },
  });
