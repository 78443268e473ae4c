import type { WebMcpCall } from './types.js';

const listeners = new Set<(call: WebMcpCall) => void>();

/**
 * Reports each finished call of any tool, until the returned function is called.
 *
 * @example
 * const stop = onWebMcpCall(({ tool, ms }) => console.log(tool, ms));
 */
export function onWebMcpCall(listener: (call: WebMcpCall) => void): () => void {
  // A function that was added twice must also be removed twice.
  const entry = (call: WebMcpCall) => listener(call);
  listeners.add(entry);
  return () => void listeners.delete(entry);
}

export function reportCall(call: WebMcpCall): void {
  for (const listener of [...listeners]) {
    (async () => listener(call))().catch((error: unknown) =>
      console.error('[plugin-webmcp] An onWebMcpCall listener threw.', error),
    );
  }
}
