import { createLRU } from 'lru.min';
import type { LoadJson } from '../shared/data.js';
import { unavailable } from '../shared/errors.js';

const MAX_FILES = 200;

async function fetchJson(url: string, what: string, init: RequestInit): Promise<unknown> {
  let response: Response;
  try {
    response = await fetch(url, init);
    if (response.ok) return await response.json();
  } catch (error) {
    init.signal?.throwIfAborted();
    // Hosts answer a missing file with their HTML page, and that is no JSON.
    if (!(error instanceof SyntaxError)) {
      throw unavailable(`${what} could not be fetched; check the network and call again.`);
    }
    throw unavailable(
      `${what} is missing or damaged; call again, and if that fails reload the page, as the site may have been updated.`,
    );
  }
  // Some hosts say 403 for a file that is gone.
  throw unavailable(
    [403, 404, 410].includes(response.status)
      ? `${what} is gone (HTTP ${response.status}), most likely because the site was updated; reload the page and call again.`
      : `${what} could not be fetched (HTTP ${response.status}); call again in a moment.`,
  );
}

interface LoaderOptions {
  /** The address of the folder, with its last slash. */
  folder: string;
  /** What the files are, as the start of a sentence. */
  what: string;
  /** In dev, a file whose name holds no hash changes with each edit. */
  isLive: boolean;
}

export function createLoader({ folder, what, isLive }: LoaderOptions): LoadJson {
  const loaded = createLRU<string, unknown>({ max: MAX_FILES });
  // The browser's cache may hold a bad answer, such as a host's fallback page.
  let hasFailed = false;
  return async <TData>(...[name, { signal, revalidate }]: Parameters<LoadJson>) => {
    if (loaded.has(name)) return loaded.get(name) as TData;
    const cache = hasFailed ? 'reload' : revalidate ? 'no-cache' : 'default';
    try {
      const data = await fetchJson(folder + name, what, { signal, cache });
      if (!(isLive && revalidate)) loaded.set(name, data);
      return data as TData;
    } catch (error) {
      hasFailed ||= !signal.aborted;
      throw error;
    }
  };
}
