export interface SearchContext {
  lang: string;
  /** Empty on a site without versions. */
  version: string;
  /** Aborts when the caller gives up or the time is over. */
  signal: AbortSignal;
}

export interface SearchGroup {
  group: string;
  /** Any JSON. It reaches the agent unchanged, as `results`. */
  result: unknown;
}

export interface SearchProvider {
  search(
    query: string,
    limit: number,
    context: SearchContext,
  ): SearchGroup[] | Promise<SearchGroup[]>;
}

const stack: { provider: SearchProvider }[] = [];

/** Called after each change of the stack. */
export const providerListeners = new Set<() => void>();

/** The latest provider. Local search lies under the stack and is not in it. */
export const activeProvider = (): SearchProvider | undefined => stack.at(-1)?.provider;

function notify() {
  for (const listener of providerListeners) listener();
}

/**
 * Makes `rspress_search_docs` use `provider`, until a later one is registered or the returned
 * function is called.
 *
 * @example
 * const unregister = registerSearchProvider({
 *   search: async (query, limit) => [{ group: 'Handbook', result: await lookUp(query, limit) }],
 * });
 */
export function registerSearchProvider(provider: SearchProvider): () => void {
  // On the server nothing searches, and each rendered page would add an entry.
  if (typeof document === 'undefined') return () => {};
  const entry = { provider };
  stack.push(entry);
  notify();
  return () => {
    if (!stack.includes(entry)) return;
    stack.splice(stack.indexOf(entry), 1);
    notify();
  };
}
