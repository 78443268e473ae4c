import { expect, test } from 'vitest';
import { createTimeline, MAX_CHARS, MAX_ENTRIES } from '../../src/devtools/timeline.js';

const call = (more) => ({ tool: 'pot', input: {}, result: {}, ms: 1, ...more });

test('a call is kept as text, with the size that the agent got', () => {
  const timeline = createTimeline(() => {});
  const result = { text: 'x'.repeat(50_000) };
  timeline.addCall(call({ input: { size: 2 }, result }));
  result.text = '';
  const [entry] = timeline.entries();
  expect(entry).toMatchObject({ summary: '{"size":2}', call: { chars: 50_011, isCut: true } });
  expect(entry.call.result).toHaveLength(MAX_CHARS);
});

test('the oldest entries are dropped', () => {
  const timeline = createTimeline(() => {});
  for (let ms = 1; ms <= 300; ms++) timeline.addCall(call({ ms }));
  const times = timeline.entries().map((entry) => entry.call.ms);
  expect([times.length, times[0], times.at(-1)]).toEqual([MAX_ENTRIES, 300, 101]);
});

test('a tool that churns pushes no call out', () => {
  const timeline = createTimeline(() => {});
  timeline.addCall(call());
  const tool = { name: 'pot' };
  for (let step = 0; step < 300; step++) {
    timeline.addReport({ type: 'unregister', tool });
    timeline.addReport({ type: 'register', tool, cause: { kind: 'remount', changes: [] } });
  }
  expect(timeline.entries()).toMatchObject([
    { summary: 'remounted', repeats: 300 },
    { summary: 'unregistered', repeats: 300 },
    { kind: 'call' },
  ]);
});
