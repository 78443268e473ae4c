import { patchIndex } from '../search/local/patch.js';
import type { SearchablePage } from '../search/local/types.js';

/** Up to this many pages, an index is made anew after an edit, and ranks exactly as a build's. */
const FEW_PAGES = 100;
/** Past this share of edited pages, a patch saves little. */
const MAX_PATCHED = 0.2;

/** An index that follows edits. A page that was not edited must stay the same object. */
export function createDevIndex(
  name: string,
  build: (pages: SearchablePage[]) => Map<string, string>,
) {
  let base = { pages: new Set<SearchablePage>(), files: new Map<string, string>() };
  let current: SearchablePage[] | undefined;
  let read: (file: string) => string | undefined = () => undefined;

  return {
    read: (file: string) => read(file),
    update(pages: SearchablePage[]): void {
      if (current?.length === pages.length && pages.every((page, at) => page === current?.[at]))
        return;
      current = pages;
      const edited = pages.filter((page) => !base.pages.has(page));
      if (pages.length <= FEW_PAGES || edited.length > pages.length * MAX_PATCHED) {
        base = { pages: new Set(pages), files: build(pages) };
        read = (file) => base.files.get(file);
        return;
      }
      const kept = new Set(pages);
      const dropped = new Set([...base.pages].flatMap((page, at) => (kept.has(page) ? [] : at)));
      read = patchIndex(name, { base: base.files, added: build(edited), dropped });
    },
  };
}
