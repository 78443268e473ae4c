import { pageData } from 'virtual-page-data';
import type { WebMcpTool } from '../tools/types.js';

/** Below this, building a tool's lookup tables in its first call goes unnoticed. */
const MANY_PAGES = 1_000;

/** On a large site, runs a tool in idle time so that its first real call finds its tables built. */
export function rehearse(tool: WebMcpTool<unknown>, inputs: object[]): void {
  if (__WEBMCP__.dev || pageData.pages.length < MANY_PAGES) return;
  for (const input of inputs) {
    globalThis.requestIdleCallback?.(() => Promise.resolve(tool.execute(input)).catch(() => {}));
  }
}

import.meta.webpackHot?.accept('virtual-page-data');
