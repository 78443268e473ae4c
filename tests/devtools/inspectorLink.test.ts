import { expect, test, vi } from 'vitest';
import { createInspectorLink } from '../../src/devtools/inspectorLink.js';

function setUp() {
  const popup = { postMessage: vi.fn(), focus: vi.fn() };
  let listener;
  vi.stubGlobal('window', {
    open: vi.fn(() => popup),
    addEventListener(_, added) {
      listener = added;
    },
  });
  const hello = (source) =>
    listener({ source, origin: 'http://localhost:1', data: { type: '@statelyai.connected' } });
  return { link: createInspectorLink('http://localhost:1/inspect'), popup, hello };
}

const chart = (sessionId) => ({ type: '@xstate.actor', sessionId });
const state = (sessionId, value, status = 'active') => ({
  type: '@xstate.snapshot',
  sessionId,
  snapshot: { status, value },
});

test('only the opened window gets events, at its own origin', () => {
  const { link, popup, hello } = setUp();
  link.send(chart('a'));
  hello(null);
  link.open();
  hello({});
  expect(popup.postMessage).not.toHaveBeenCalled();
  hello(popup);
  link.send(state('a', 'one'));
  expect(popup.postMessage.mock.calls).toEqual([
    [chart('a'), 'http://localhost:1'],
    [state('a', 'one'), 'http://localhost:1'],
  ]);
  link.open();
  expect([window.open.mock.calls.length, popup.focus.mock.calls.length]).toEqual([1, 1]);
});

test('a window that opens late gets the chart and the state of each running actor', () => {
  const { link, popup, hello } = setUp();
  const early = [chart('a'), state('a', 'one'), state('a', 'two')];
  for (const event of [...early, chart('b'), state('b', 'ended', 'done')]) link.send(event);
  for (let step = 0; step < 2000; step++) link.send({ type: '@xstate.event', sessionId: 'c' });
  link.open();
  hello(popup);
  const posted = popup.postMessage.mock.calls.map(([event]) => event);
  expect(posted.slice(0, 2)).toEqual([chart('a'), state('a', 'two')]);
  expect(posted).toHaveLength(502);
});
