import { digestOf } from './build.js';
import { writeFilter } from './filter.js';
import {
  type DictionaryFile,
  type FileKind,
  fileName,
  locate,
  type Manifest,
  startsOf,
  unitsIn,
} from './format.js';

type Files = Map<string, string>;

function open(name: string, files: Files) {
  const manifest = JSON.parse(files.get(`${name}.json`) as string) as Manifest;
  const file = (kind: FileKind, at: number) => files.get(fileName(name, manifest.hash, kind, at));
  const terms = (at: number) => JSON.parse(file('terms', at) ?? '[]') as DictionaryFile;
  return { ...manifest, file, terms, units: manifest.pages.reduce((sum, count) => sum + count, 0) };
}

/**
 * Gives the files of an index that is `base` without the pages at `dropped`, followed by `added`.
 * No page of `base` is indexed again. The added pages' scores are near those of a full build.
 */
export function patchIndex(
  name: string,
  change: { base: Files; added: Files; dropped: Set<number> },
): (file: string) => string | undefined {
  const [base, added] = [open(name, change.base), open(name, change.added)];
  const addedTerms = added.bounds.flatMap((_, at) => added.terms(at));
  const pageStarts = startsOf(base.pages);
  const manifest: Manifest = {
    hash: digestOf([base.hash, added.hash, `${[...change.dropped]}`]),
    bounds: base.bounds.length ? base.bounds : [''],
    pages: [...base.pages, ...added.pages],
    texts: [...base.texts, ...added.texts],
    continued: [...base.continued, ...added.continued.map((id) => id + base.units)],
    filter: writeFilter(
      addedTerms.map(([key]) => key),
      base.filter,
    ),
  };
  // A term that is new to the site is rarer there than among the few added pages.
  const rarityScale = Math.log(2 + base.units) / Math.log(2 + added.units);

  function termsFile(at: number): DictionaryFile {
    const old = new Map(base.terms(at));
    const fresh = new Map(addedTerms.filter(([key]) => locate(manifest.bounds, key) === at));
    return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((key) => {
      const units = [
        ...unitsIn(old.get(key)).filter(({ id }) => !change.dropped.has(locate(pageStarts, id))),
        ...unitsIn(fresh.get(key), base.units),
      ];
      const rarity = old.get(key)?.[0] ?? Math.ceil((fresh.get(key)?.[0] ?? 0) * rarityScale);
      const steps = units.flatMap(({ id, weight }, n) => [id - (units[n - 1]?.id ?? 0), weight]);
      return units.length ? [[key, [rarity, ...steps]]] : [];
    });
  }

  return (file) => {
    if (file === `${name}.json`) return JSON.stringify(manifest);
    const at = Number(file.match(/(\d+)\.json$/)?.[1]);
    if (file === fileName(name, manifest.hash, 'terms', at)) return JSON.stringify(termsFile(at));
    if (file !== fileName(name, manifest.hash, 'text', at)) return undefined;
    return base.file('text', at) ?? added.file('text', at - base.texts.length);
  };
}
