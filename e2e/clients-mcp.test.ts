import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { launchOptions } from '../scripts/lib/chromium.mjs';
import { root } from '../scripts/lib/process.mjs';
import { runErrand } from './support/errand.js';
import { small } from './support/sites.js';
import { ALL_TOOLS, test as base, expect } from './support/test.js';

const { executablePath, args: chromiumArgs } = launchOptions();

const test = base.extend({
  /** Starts an installed MCP server, and connects to it as an agent's host does. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  connect: async ({}, use, { outputDir }) => {
    const client = new Client({ name: 'test', version: '0' });
    fs.mkdirSync(outputDir, { recursive: true });
    await use(async (script, args, env = {}) => {
      await client.connect(
        new StdioClientTransport({
          command: process.execPath,
          args: [path.join(root, 'node_modules', script), ...args],
          env,
          cwd: outputDir,
          stderr: 'ignore',
        }),
      );
      async function ask(name, input = {}) {
        const { content, isError } = await client.callTool({ name, arguments: input });
        return { isError, text: content.map(({ text }) => text).join('\n') };
      }
      return { client, ask };
    });
    await client.close();
  },
});

test.describe('Playwright MCP', () => {
  function start(connect) {
    const config = test.info().outputPath('playwright-mcp.json');
    const launchOptions = { executablePath, args: chromiumArgs };
    fs.writeFileSync(
      config,
      JSON.stringify({ browser: { browserName: 'chromium', launchOptions } }),
    );
    const args = ['--config', config, '--headless', '--isolated', '--no-sandbox'];
    return connect('@playwright/mcp/cli.js', args, { NO_UPDATE_NOTIFIER: '1' });
  }

  const pageTools = async (client) =>
    (await client.listTools()).tools.filter(({ name }) => name.startsWith('webmcp_'));

  test('searches, reads, navigates and gets a readable error', async ({ host, connect }) => {
    const server = await host(small);
    const { client, ask } = await start(connect);
    await ask('browser_navigate', { url: server.url() });
    const changing = (await pageTools(client)).filter((tool) => !tool.annotations.readOnlyHint);
    expect(changing.map(({ name }) => name)).toEqual(['webmcp_rspress_navigate']);
    await runErrand(async (name, input) => {
      const { text, isError } = await ask(`webmcp_${name}`, input);
      const result = JSON.parse(text.match(/^[[{].*[\]}]$/ms)[0]);
      expect(!!isError).toBe(!!result.isError);
      return result;
    });
  });

  test('sees six tools right after opening a page, 30 times in 30', async ({ host, connect }) => {
    const { client, ask } = await start(connect);
    const routes = ['/', '/guide/', '/guide/wick#trimming', '/guide/oil', '/missing'];
    for (let load = 0; load < 30; load++) {
      // A new origin has nothing in the browser's cache.
      const server = await host(small);
      // On every other load the lazy chunks, the tools among them, come late.
      server.intercept = ({ url }) => load % 2 && url.includes('/async/') && setTimeout(200);
      await ask('browser_navigate', { url: server.url(routes[load % routes.length]) });
      const names = (await pageTools(client)).map(({ name }) => name).sort();
      expect(names, `load ${load}`).toEqual(ALL_TOOLS.map((name) => `webmcp_${name}`));
      await ask('browser_navigate', { url: 'about:blank' });
      expect(await pageTools(client)).toEqual([]);
    }
  });
});

test('Chrome DevTools MCP searches, reads, navigates and gets a readable error', async ({
  host,
  connect,
}) => {
  const server = await host(small);
  const { ask } = await connect(
    '.bin/chrome-devtools-mcp',
    [
      '--categoryExperimentalWebmcp',
      '--headless',
      '--isolated',
      '--no-usage-statistics',
      '--no-performance-crux',
      `--executablePath=${executablePath}`,
      ...[...chromiumArgs, '--no-sandbox'].map((arg) => `--chromeArg=${arg}`),
    ],
    {
      CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
      CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
      CHROME_DEVTOOLS_MCP_NO_CONFIG_DISCOVERY: '1',
    },
  );
  const pageId = 1;
  await ask('navigate_page', { pageId, url: server.url() });
  const { text } = await ask('list_webmcp_tools', { pageId });
  expect([...text.matchAll(/name="(\w+)"/g)].map(([, name]) => name).sort()).toEqual(ALL_TOOLS);
  await runErrand(async (toolName, input) => {
    const reply = await ask('execute_webmcp_tool', {
      pageId,
      toolName,
      input: JSON.stringify(input),
    });
    return JSON.parse(reply.text).output;
  });
});
