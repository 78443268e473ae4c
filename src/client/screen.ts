import { type Address, type Browser, navigationMachine } from '../machines/navigation.js';
import { startActor } from '../machines/start.js';
import type { Screen } from '../tools/builtin/navigate.js';
import { currentAddress, routeAt } from './location.js';
import { router } from './router.js';

const NOT_CONTENT = '.rp-toc-exclude, .rspress-toc-exclude';

/** One spelling for each place, since the browser encodes what the router passes on as typed. */
function canonical({ pathname, search, hash }: Address): string {
  const url = new URL(`${location.origin}/${search}${hash}`);
  return (routeAt(pathname) ?? pathname) + url.search + url.hash;
}

const browser: Browser = {
  location: currentAddress,
  isSame: (one, other) => canonical(one) === canonical(other),
  // Going to the address already shown still drops a pending navigation and retries a failed page.
  async go(address) {
    const isShown = browser.isSame(address, currentAddress());
    await router.navigate?.(address, { replace: isShown, preventScrollReset: isShown });
  },
  stay: () => void browser.go(currentAddress()),
};

function headings() {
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

function reveal(id: string): boolean {
  const element = document.getElementById(id);
  // A theme may scroll smoothly, and the result promises that the section is on screen.
  element?.scrollIntoView({ behavior: 'instant' });
  return !!element;
}

/** Starts the navigation actor and joins it to the router. */
export function createScreen(): Screen {
  const actor = startActor(navigationMachine, 'navigation', browser);
  router.onCommit = (commit) => actor.send({ type: 'commit', commit });
  if (router.commit) router.onCommit(router.commit);
  return {
    headings,
    reveal,
    route: () => routeAt(currentAddress().pathname),
    show: (address, describe, signal) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const request = { address, describe, resolve, reject };
        signal.addEventListener('abort', () =>
          actor.send({ type: 'cancel', request, reason: signal.reason }),
        );
        actor.send({ type: 'navigate', request });
      }),
  };
}
