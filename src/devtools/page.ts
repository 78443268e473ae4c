// What the entries of the dev tools share for one page load.
import { createInspectorLink } from './inspectorLink.js';
import { createRegistry } from './registry.js';

export const registry = createRegistry();

export const inspectorLink = __WEBMCP__.inspectorUrl
  ? createInspectorLink(__WEBMCP__.inspectorUrl)
  : undefined;
