import siteData from 'virtual-site-data';
import { registrationMachine } from '../machines/registration.js';
import { startActor } from '../machines/start.js';
import { activeProvider, providerListeners } from '../search/providers.js';
import { currentPageTool } from '../tools/builtin/currentPage.js';
import { getPageTool } from '../tools/builtin/getPage.js';
import { listPagesTool } from '../tools/builtin/listPages.js';
import { navigateTool } from '../tools/builtin/navigate.js';
import { searchDocsTool } from '../tools/builtin/searchDocs.js';
import { siteInfoTool } from '../tools/builtin/siteInfo.js';
import { callTool } from '../tools/call.js';
import { serializeTool, toRegistration } from '../tools/descriptor.js';
import type { WebMcpTool } from '../tools/types.js';
import { withChunkRetry } from './chunks.js';
import { localSearch } from './localSearch.js';
import { rehearse } from './rehearse.js';
import { createScreen } from './screen.js';
import { getSite, toolSwitches } from './site.js';

/** Under the promised 10 s even in a hidden tab, whose timers may run a second late. */
const TIME_LIMIT = 9_000;

/** No file name holds this character, so a rehearsal with it fetches nothing. */
const NO_SUCH_PAGE = '/no such\0page';

function register(tool: WebMcpTool<unknown>, { enabled = true, rehearsals = [] as object[] } = {}) {
  rehearse(tool, rehearsals);
  const actor = startActor(registrationMachine, tool.name, {
    registration: toRegistration(serializeTool(tool, __WEBMCP__.exposedTo), enabled),
    execute: withChunkRetry((input, client) => callTool(tool, input, client, TIME_LIMIT)),
  });
  actor.subscribe(({ context: { error } }) => {
    if (error) console.warn(`[plugin-webmcp] The browser refused ${tool.name}: ${error.message}`);
  });
  return actor;
}

/** Without local search, the tool is there only while a provider is. */
function registerWhileProvided(tool: WebMcpTool<unknown>) {
  const actor = register(tool, { enabled: !!activeProvider() });
  function follow() {
    const { registration } = actor.getSnapshot().context;
    const enabled = !!activeProvider();
    if (enabled !== registration.enabled)
      actor.send({ type: 'change', registration: { ...registration, enabled } });
  }
  // One provider often replaces another within a tick, and the tool then stays as it is.
  providerListeners.add(() => queueMicrotask(follow));
}

/** Each condition is a constant, so the bundler drops the code of a tool that is off. */
export function startTools(): void {
  const environment = { data: siteData, has: toolSwitches, getSite };
  if (__WEBMCP__.localSearch) register(searchDocsTool(environment, localSearch));
  else if (__WEBMCP__.tools.search) registerWhileProvided(searchDocsTool(environment));
  if (__WEBMCP__.tools.getPage)
    register(getPageTool(environment), { rehearsals: [{ routePath: NO_SUCH_PAGE }] });
  if (__WEBMCP__.tools.currentPage) register(currentPageTool(environment));
  if (__WEBMCP__.tools.listPages)
    register(listPagesTool(environment), { rehearsals: [{}, { query: NO_SUCH_PAGE }] });
  if (__WEBMCP__.tools.siteInfo) register(siteInfoTool(environment), { rehearsals: [{}] });
  if (__WEBMCP__.tools.navigate) register(navigateTool(environment, createScreen()));
}

import.meta.webpackHot?.accept('virtual-site-data');
