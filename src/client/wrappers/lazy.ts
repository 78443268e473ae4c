// Stands in for `react-lazy-with-preload`, which keeps a failed load for good: one lost request
// would put a page out of reach until a reload.
import { type ComponentType, createElement } from 'react';
import { lazyWithPreload as lazyOnce } from 'webmcp-real-lazy';

export function lazyWithPreload(load: () => Promise<{ default: ComponentType }>) {
  let attempt = lazyOnce(load);
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each route, at load
  const Page = (props: object) => createElement(attempt, props);
  Page.preload = () =>
    attempt.preload().catch((error: unknown) => {
      attempt = lazyOnce(load);
      throw error;
    });
  return Page;
}

export default lazyWithPreload;
