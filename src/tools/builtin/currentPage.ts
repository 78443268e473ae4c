import { ToolError } from '../../shared/errors.js';
import { readingFields, readPage } from '../reading/readPage.js';
import { howToFind, nearRoutes } from '../site/resolve.js';
import { defineTool, type Environment } from './define.js';

export const currentPageTool = (environment: Environment) =>
  defineTool(environment, {
    name: 'rspress_get_current_page',
    title: 'Read the current page',
    description: [
      'Read the page that the reader has on screen, as Markdown.',
      'Pass section to read just one heading.',
      'Long text comes in parts: the first lists the sections, and nextOffset leads to the next.',
      environment.has.getPage && 'For any other page, call rspress_get_page.',
    ],
    fields: readingFields(),
    run(input, site, signal) {
      const { page, path } = site.here;
      if (page) return readPage(site, page, input, signal);
      throw new ToolError(
        'not_found',
        `The reader is not on a documentation page; use one of the suggestions, or ${howToFind(site)}.`,
        nearRoutes(site.catalog, path),
      );
    },
  });
