// A browser joins a request that hangs, and keeps a bad answer such as a host's fallback page.
// Only another address gets past either.
import type { Execute } from '../machines/modelContext.js';

const withRetry = (url: string) => `${url}${url.includes('?') ? '&' : '?'}retry=${Date.now()}`;

const filenameOf = __webpack_get_script_filename__;

/** The bundler removes its scripts once they settle. Whichever copy arrives first installs a chunk. */
function repeatPending() {
  for (const pending of Array.from(document.scripts).filter((script) => 'timeout' in script)) {
    const { crossOrigin, integrity, nonce } = pending;
    const script = document.createElement('script');
    Object.assign(script, { crossOrigin, integrity, nonce, src: withRetry(pending.src) });
    script.onload = script.onerror = () => script.remove();
    document.head.append(script);
  }
}

const isLost = (result: unknown) =>
  /^(?:failed|timeout|unavailable)$/.test(`${(result as { code?: string }).code}`);

/** Makes the call after one that failed ask anew for the chunks that it needs. */
export function withChunkRetry(call: Execute): Execute {
  let hasFailed = false;
  return async (input, client) => {
    // In dev, an edit replaces the bundler's table of names.
    const isRetry = hasFailed && !__WEBMCP__.dev;
    if (isRetry) {
      repeatPending();
      __webpack_get_script_filename__ = (chunk) => withRetry(filenameOf(chunk));
    }
    const result = await call(input, client);
    if (isRetry) __webpack_get_script_filename__ = filenameOf;
    hasFailed = isLost(result);
    return result;
  };
}
