import { test as base, expect } from '@playwright/test';
import { createAgent } from '../../scripts/lib/agent.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { startDev } from './dev.js';
import { built } from './sites.js';

export { expect };

export const ALL_TOOLS = [
  'rspress_get_current_page',
  'rspress_get_page',
  'rspress_get_site_info',
  'rspress_list_pages',
  'rspress_navigate',
  'rspress_search_docs',
];

/** Matches a returned failure. */
export const failure = (code, error = /./) => ({
  isError: true,
  code,
  error: expect.stringMatching(error),
});

/** The hits of a search's first group. */
export const hitsOf = (groups) => {
  expect(groups).toBeInstanceOf(Array);
  return groups[0].results;
};

/** A fixture that starts things, and closes each after the test. */
const closing =
  (start) =>
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const started = [];
    await use(async (spec) => {
      started.push(await start(spec));
      return started.at(-1);
    });
    for (const server of started) await server.close();
  };

export const test = base.extend({
  /** Builds a site, or takes the shared build, and serves it. */
  host: closing(async (spec) => serve(await built(spec), { base: spec.config?.base })),
  /** Runs `rspress dev` on a site. */
  dev: closing(startDev),
  agent: ({ page }, use) => use(createAgent(page)),
  /** Serves a site and opens it at a route, with the tools registered. */
  open: ({ host, agent }, use) =>
    use(async (spec, route = '/', tool = undefined) => {
      const server = await host(spec);
      await agent.open(server.url(route), tool);
      return server;
    }),
  /** What the page threw, and what it logged as a warning or an error. */
  log: ({ page }, use) => {
    const log = { thrown: [], messages: [] };
    page.on('pageerror', (error) => log.thrown.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) log.messages.push(message.text());
    });
    return use(log);
  },
  /** Gives the name in each `registerTool` call of this page load. */
  registrations: async ({ page }, use) => {
    await page.addInitScript(() => {
      const context = document.modelContext;
      if (!context) return;
      const register = context.registerTool.bind(context);
      window.registrations = [];
      context.registerTool = (tool, options) => {
        window.registrations.push(tool.name);
        return register(tool, options);
      };
    });
    await use(() => page.evaluate(() => window.registrations.toSorted()));
  },
});
