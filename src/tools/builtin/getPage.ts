import { text } from '../input.js';
import { readingFields, readPage } from '../reading/readPage.js';
import { resolveRoute } from '../site/resolve.js';
import { defineTool, type Environment } from './define.js';

export const getPageTool = (environment: Environment) =>
  defineTool(environment, {
    name: 'rspress_get_page',
    title: 'Read a page',
    description: [
      'Read a documentation page as Markdown, without moving the reader.',
      'Pass section to read just one heading, which costs far less than the page; a #hash in routePath does not narrow it.',
      environment.has.search && 'Take routePath and section from a rspress_search_docs hit.',
      'Long text comes in parts: the first lists the sections, and nextOffset leads to the next.',
    ],
    fields: {
      routePath: text('A routePath from any result, or any link to a page of this site.'),
      ...readingFields(),
    },
    run: (input, site, signal) =>
      readPage(site, resolveRoute(site, input.routePath).page, input, signal),
  });
