import type { Visibility } from '../tools/builtin/navigate.js';

const NOT_CONTENT = '.rp-toc-exclude, .rspress-toc-exclude, #footnote-label';

/** The h2 to h4 headings of the page on screen. */
export function headings() {
  const content = document.querySelector('.rspress-doc') ?? document.body;
  return Array.from(content.querySelectorAll(':is(h2, h3, h4)[id]:not([id=""])'))
    .filter((heading) => !heading.closest(NOT_CONTENT))
    .map((heading) => {
      const copy = heading.cloneNode(true) as Element;
      for (const extra of copy.querySelectorAll(`.rp-header-anchor, .rp-badge, ${NOT_CONTENT}`))
        extra.remove();
      return {
        id: heading.id,
        title: copy.textContent?.replace(/\s+/g, ' ').trim() || heading.id,
        depth: Number(heading.tagName[1]),
      };
    });
}

function* selfAndParents(element: Element) {
  for (let at: Element | null = element; at; at = at.parentElement) yield at;
}

/** Opens a folded block, or selects a tab as the reader would. */
function open(container: Element) {
  if (container instanceof HTMLDetailsElement) container.open = true;
  if (!container.matches('.rp-tabs__content__item--hidden')) return;
  const label = `:scope > .rp-tabs__label > [data-index="${container.getAttribute('data-index')}"]`;
  container.closest('.rp-tabs')?.querySelector<HTMLElement>(label)?.click();
}

/** Brings the element with the first of these ids on screen, or else what holds it. */
export async function reveal(ids: string[]): Promise<Visibility> {
  const element = ids.map((id) => document.getElementById(id)).find(Boolean);
  if (!element) return 'missing';
  const path = [...selfAndParents(element)];
  path.forEach(open);
  // React renders a click in a microtask.
  await Promise.resolve();
  const shown = path.find((at) => at.getClientRects().length);
  // A theme may scroll smoothly, and the result promises that the section is on screen.
  shown?.scrollIntoView({ behavior: 'instant' });
  return shown === element ? 'shown' : 'hidden';
}
