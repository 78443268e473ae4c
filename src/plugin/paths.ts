import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** The path of one of this package's built files. */
export const ownFile = (name: string): string =>
  fileURLToPath(new URL(`../${name}`, import.meta.url));

/** The file that `importer` would get for `specifier`, if that package is installed. */
export function resolveFrom(importer: string, specifier: string): string | undefined {
  try {
    return createRequire(importer).resolve(specifier);
  } catch {
    return undefined;
  }
}
