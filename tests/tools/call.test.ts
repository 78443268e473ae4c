import { afterEach, expect, test, vi } from 'vitest';
import { callTool } from '../../src/tools/call.js';
import { onWebMcpCall } from '../../src/tools/listeners.js';
import { settle } from '../support/modelContext.js';

afterEach(() => vi.useRealTimers());

const tool = (execute) => ({ name: 'tool', description: 'A tool', execute });
const never = () => new Promise(() => {});

test.each([
  [new Error('out of paper'), 'out of paper'],
  ['out of ink', 'out of ink'],
  [null, 'The tool failed and gave no reason.'],
])('what execute throws is returned, with no stack: %s', async (thrown, error) => {
  expect(
    await callTool(
      tool(() => Promise.reject(thrown)),
      {},
    ),
  ).toEqual({ isError: true, code: 'failed', error });
});

test('returning nothing is a success, and falsy results stay as they are', async () => {
  expect(
    await callTool(
      tool(() => {}),
      {},
    ),
  ).toEqual({ success: true });
  for (const value of [0, false, null, ''])
    expect(
      await callTool(
        tool(() => value),
        {},
      ),
    ).toBe(value);
});

test('a result that is not JSON is an error', async () => {
  expect(
    await callTool(
      tool(() => ({ size: 1n })),
      {},
    ),
  ).toMatchObject({ code: 'failed', error: expect.stringContaining('not JSON') });
});

test("a custom tool gets the caller's client, and no time limit", async () => {
  vi.useFakeTimers();
  const controller = new AbortController();
  const client = { signal: controller.signal, extra: 1 };
  const execute = vi.fn(never);
  const call = callTool(tool(execute), undefined, client);
  await vi.advanceTimersByTimeAsync(3_600_000);
  controller.abort();
  expect(await call).toMatchObject({ code: 'cancelled' });
  expect(execute).toHaveBeenCalledWith({}, client);
});

test('a call that is cancelled before it starts does not run', async () => {
  const execute = vi.fn();
  expect(await callTool(tool(execute), {}, { signal: AbortSignal.abort() })).toMatchObject({
    code: 'cancelled',
  });
  await settle();
  expect(execute).not.toHaveBeenCalled();
});

test('the time limit answers the call and stops its work', async () => {
  vi.useFakeTimers();
  const execute = vi.fn(never);
  const call = callTool(tool(execute), {}, undefined, 500);
  await vi.advanceTimersByTimeAsync(500);
  expect(await call).toMatchObject({ code: 'timeout' });
  expect(execute.mock.calls[0][1].signal.aborted).toBe(true);
});

test('listeners hear each call until removed, and one that throws harms nobody', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const listener = vi.fn();
  const stops = [onWebMcpCall(() => JSON.parse('{')), onWebMcpCall(listener)];
  expect(
    await callTool(
      tool(() => 7),
      { by: 1 },
    ),
  ).toBe(7);
  for (const stop of stops) stop();
  await callTool(
    tool(() => 8),
    {},
  );
  expect(listener.mock.calls).toEqual([
    [{ tool: 'tool', input: { by: 1 }, result: 7, ms: expect.any(Number) }],
  ]);
  expect(logged).toHaveBeenCalledOnce();
});
