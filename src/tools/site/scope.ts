import type { Scope } from '../../shared/data.js';
import { quote, ToolError } from '../../shared/errors.js';
import type { Catalog } from './catalog.js';
import { nearestNames } from './nearest.js';

const spelled = (name: string) => name.trim().toLowerCase().replaceAll('_', '-');
const primary = (lang: string) => spelled(lang).split('-')[0];

const named = (known: string[], input = '') =>
  known.find((name) => spelled(name) === spelled(input));

/** Takes the version and language off the front of a path, the default ones too. */
export function splitScope(catalog: Catalog, path: string): Partial<Scope> & { rest: string } {
  const segments = path.split('/').slice(1);
  const version = named(catalog.versions, segments[0]);
  if (version) segments.shift();
  const lang = catalog.data.locales.length ? named(catalog.langs, segments[0]) : undefined;
  if (lang) segments.shift();
  return { version, lang, rest: segments.map((segment) => `/${segment}`).join('') };
}

function refuse(field: string, input: string, known: string[]): never {
  const next = known.length ? `use one of ${known.join(', ')}` : `leave ${field} out`;
  const message = `This site has no ${field} ${quote(input)}; ${next}.`;
  throw new ToolError('invalid_input', message, nearestNames(input, known));
}

function toLang({ langs }: Catalog, input: string): string {
  const [related, ...others] = langs.filter((lang) => primary(lang) === primary(input));
  return named(langs, input) ?? ((!others.length && related) || refuse('lang', input, langs));
}

/** The scope that an input asks for, in the site's own spelling. */
export function toScope(
  catalog: Catalog,
  { lang, version }: Partial<Scope>,
  fallback: Scope,
): Scope {
  const { versions } = catalog;
  return {
    lang: lang ? toLang(catalog, lang) : fallback.lang,
    version: version
      ? (named(versions, version) ?? refuse('version', version, versions))
      : fallback.version,
  };
}

/** The scope that a path is in, whether or not a page is there. */
export function scopeOfPath(catalog: Catalog, path: string): Scope {
  const { lang = catalog.data.lang, version = catalog.data.multiVersion.default } = splitScope(
    catalog,
    path,
  );
  return { lang, version };
}
