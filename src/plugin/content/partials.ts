import fs from 'node:fs';
import path from 'node:path';
import type { RsbuildPluginAPI } from '@rsbuild/core';

const DEFAULT_IMPORT = /^import\s+\w+\s+from\s+['"]([^'"]+)['"]/gm;

export interface Partials {
  /** The bundler's aliases, through which a page may import. */
  alias: Record<string, string | string[]>;
  /** The Markdown files that a page imports, directly or through another. */
  of(file: string): string[];
}

/** It can be used once the bundler is configured. */
export function trackPartials(api: RsbuildPluginAPI): Partials {
  let resolve: (folder: string, specifier: string) => string | undefined;

  function collect(file: string, found: Set<string>) {
    if (!file.endsWith('.mdx')) return found;
    for (const [, specifier = ''] of fs
      .readFileSync(file, 'utf8')
      .replace(/^\uFEFF/, '')
      .matchAll(DEFAULT_IMPORT)) {
      const partial = resolve(path.dirname(file), specifier);
      if (partial && /\.mdx?$/.test(partial) && !found.has(partial))
        collect(partial, found.add(partial));
    }
    return found;
  }

  const partials: Partials = { alias: {}, of: (file) => [...collect(file, new Set())] };
  api.modifyBundlerChain((chain, { environment, rspack }) => {
    if (environment.name !== 'web') return;
    partials.alias = chain.resolve.alias.entries() as Partials['alias'];
    const options = { extensions: ['.mdx', '.md'], alias: partials.alias };
    const resolver = new rspack.experiments.resolver.ResolverFactory(options);
    resolve = (folder, specifier) => resolver.sync(folder, specifier).path;
  });
  return partials;
}
