// @vitest-environment happy-dom
import { act, cleanup, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { inspectors } from '../../src/machines/start.js';
import { useWebMcpTool } from '../../src/runtime.js';
import { fakeModelContext, setModelContext, settle } from '../support/modelContext.js';

afterEach(cleanup);

const flush = () => act(settle);
const tool = (more = {}) => ({
  name: 'count',
  description: 'Counts',
  inputSchema: { type: 'object', properties: { by: { enum: [1, 2] } } },
  execute: () => 1,
  ...more,
});

describe.each([
  ['plain', undefined],
  ['StrictMode', StrictMode],
])('%s', (_, wrapper) => {
  async function mount(...args) {
    const seen = [];
    const hook = renderHook(
      (args) => {
        const state = useWebMcpTool(...args);
        seen.push(state.status);
        return state;
      },
      { wrapper, initialProps: args, reactStrictMode: !!wrapper },
    );
    await flush();
    async function update(...next) {
      hook.rerender(next);
      await flush();
    }
    return { ...hook, seen, update };
  }

  test('registers on mount and unregisters on unmount', async () => {
    const browser = fakeModelContext();
    const { result, seen, unmount } = await mount(tool(), { exposedTo: ['https://agent.test'] });
    expect(seen[0]).toBe('registering');
    expect(result.current).toEqual({ status: 'registered', error: null });
    expect(browser.live()).toMatchObject([
      { tool: { name: 'count' }, exposedTo: ['https://agent.test'] },
    ]);
    unmount();
    expect(browser.live()).toEqual([]);
  });

  test('is unsupported without WebMCP', async () => {
    setModelContext(undefined);
    const { result, seen } = await mount(tool());
    expect([seen[0], result.current.status]).toEqual(['registering', 'unsupported']);
  });

  test('an equal tool makes no browser call and no event, and the latest execute runs', async () => {
    const browser = fakeModelContext();
    const inspector = vi.fn();
    inspectors.add(inspector);
    const { update } = await mount(tool(), {}, [Number.NaN]);
    const attempts = browser.attempts.length;
    expect(inspector).toHaveBeenCalled();
    inspector.mockClear();
    const inputSchema = { properties: { by: { enum: [1, 2] } }, type: 'object' };
    await update(tool({ inputSchema, title: undefined, execute: () => 2 }), { exposedTo: [] }, [
      Number.NaN,
    ]);
    inspectors.clear();
    expect(inspector).not.toHaveBeenCalled();
    expect(browser.attempts).toHaveLength(attempts);
    expect(await browser.call('count', {})).toBe(2);
  });

  test('an inline Standard Schema does not register again', async () => {
    const browser = fakeModelContext();
    const { update } = await mount(tool({ inputSchema: z.object({ by: z.number() }) }));
    const attempts = browser.attempts.length;
    await update(tool({ inputSchema: z.object({ by: z.number() }) }));
    expect(browser.attempts).toHaveLength(attempts);
  });

  test.each([
    ['the description', [tool({ description: 'Adds' }), {}, [1]]],
    ['the schema', [tool({ inputSchema: { type: 'object' } }), {}, [1]]],
    ['exposedTo', [tool(), { exposedTo: ['https://agent.test'] }, [1]]],
    ['a dep', [tool(), {}, [2]]],
    ['the number of deps', [tool(), {}, [1, 2]]],
  ])('a change of %s registers again, after aborting the old tool', async (_, next) => {
    const browser = fakeModelContext();
    const { result, update } = await mount(tool(), {}, [1]);
    const attempts = browser.attempts.length;
    await update(...next);
    expect(browser.attempts).toHaveLength(attempts + 1);
    expect(browser.live()).toEqual([browser.attempts.at(-1)]);
    expect(result.current.status).toBe('registered');
  });

  test('enabled holds the tool back and lets it go', async () => {
    const browser = fakeModelContext();
    const { result, seen, update } = await mount(tool(), { enabled: false });
    expect([seen[0], result.current.status, browser.attempts]).toEqual([
      'registering',
      'disabled',
      [],
    ]);
    await update(tool(), { enabled: true });
    expect(result.current.status).toBe('registered');
    await update(tool(), { enabled: false });
    expect([result.current.status, browser.live()]).toEqual(['disabled', []]);
  });

  test('a late refusal is an error until the tool changes', async () => {
    const browser = fakeModelContext({ manual: true });
    const { result, update } = await mount(tool());
    expect(result.current.status).toBe('registering');
    const error = new Error('refused');
    browser.attempts.at(-1).refuse(error);
    await flush();
    expect(result.current).toEqual({ status: 'error', error });
    await update(tool({ description: 'Adds' }));
    expect(result.current).toEqual({ status: 'registering', error: null });
  });

  test('an unmount while registering leaves nothing', async () => {
    const browser = fakeModelContext({ manual: true });
    (await mount(tool())).unmount();
    browser.attempts.at(-1).accept();
    await flush();
    expect(browser.live()).toEqual([]);
  });

  test('a schema that is not JSON is an error, not a crash', async () => {
    fakeModelContext();
    const inputSchema = {};
    inputSchema.self = inputSchema;
    const { result } = await mount(tool({ inputSchema }));
    expect(result.current.status).toBe('error');
    expect(result.current.error.message).toContain('"count" cannot be registered');
  });
});

const Status = () => <p>{useWebMcpTool(tool()).status}</p>;

test('the server registers nothing, and hydration agrees with it', async () => {
  const browser = fakeModelContext();
  const container = document.createElement('div');
  container.innerHTML = renderToString(<Status />);
  expect([container.textContent, browser.attempts]).toEqual(['registering', []]);

  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(container, <Status />, { onRecoverableError }));
  await flush();
  expect(container.textContent).toBe('registered');
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
});
