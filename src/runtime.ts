import './search/themeTypes.js';

export {
  registerWebMcpTool,
  type WebMcpToolRegistration,
  type WebMcpToolRegistrationOptions,
} from './hooks/registerWebMcpTool.js';
export {
  useWebMcpTool,
  type WebMcpToolHookOptions,
  type WebMcpToolHookState,
} from './hooks/useWebMcpTool.js';
export {
  registerSearchProvider,
  type SearchContext,
  type SearchGroup,
  type SearchProvider,
} from './search/providers.js';
export { onWebMcpCall } from './tools/listeners.js';
export type { WebMcpCall, WebMcpClient, WebMcpTool, WebMcpToolAnnotations } from './tools/types.js';
