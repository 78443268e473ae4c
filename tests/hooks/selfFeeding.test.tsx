// @vitest-environment happy-dom
import { cleanup, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { useWebMcpTool } from '../../src/runtime.js';
import { fakeModelContext, settle } from '../support/modelContext.js';

afterEach(cleanup);

let renders = 0;

function Restless({ description = () => 'A tool', deps = () => [], enabled = true }) {
  // Past this many renders the tool holds still, so that a loop fails the test and does not hang it.
  const turn = Math.min(++renders, 200);
  const tool = { name: 'pot', description: description(turn), execute() {} };
  return useWebMcpTool(tool, { enabled }, deps(turn)).status;
}

test.each([
  ['deps', { deps: (turn) => [turn] }, undefined],
  ['deps, in StrictMode', { deps: (turn) => [turn] }, StrictMode],
  ['description', { description: (turn) => `Turn ${turn}` }, undefined],
])('a tool that differs in every render comes to rest: %s', async (_, props, wrapper) => {
  const browser = fakeModelContext();
  renders = 0;
  const view = render(<Restless {...props} />, { wrapper, reactStrictMode: !!wrapper });
  // Outside `act`, each answer of the browser renders at once, as it does in a page.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  for (let turn = 0; turn < 100; turn++) await settle();
  expect(browser.attempts.length).toBeLessThan(10);
  expect([view.container.textContent, browser.live().length]).toEqual(['registered', 1]);

  view.rerender(<Restless description={() => 'At last'} />);
  await vi.waitFor(() => expect(browser.live()[0].tool.description).toBe('At last'));
});
