import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { getSimplePaths } from 'xstate/graph';
import { registrationMachine, statusOf } from '../../src/machines/registration.js';
import { startActor } from '../../src/machines/start.js';
import { fakeModelContext, setModelContext, settle } from '../support/modelContext.js';

const registration = (more = {}) => ({ descriptor: { name: 'tool' }, enabled: true, ...more });
const inputOf = (more) => ({ registration: registration(more), execute: async () => ({}) });
const start = (more) => startActor(registrationMachine, 'tool', inputOf(more));

const EVENTS = [
  { type: 'change', registration: registration() },
  { type: 'change', registration: registration({ enabled: false }) },
  { type: 'change', registration: registration({ problem: 'bad schema' }) },
  { type: 'accept' },
  { type: 'refuse', error: 'no' },
  { type: 'abort' },
];

test.each([
  [true, ['disabled', 'ended', 'error', 'registered', 'registering']],
  [false, ['disabled', 'ended', 'unsupported']],
])(
  'on every path the browser holds the tool exactly while it is active (WebMCP: %s)',
  async (isSupported, states) => {
    const install = () =>
      isSupported ? fakeModelContext({ manual: true }) : setModelContext(undefined);
    install();
    const paths = getSimplePaths(registrationMachine, {
      input: inputOf(),
      // A promise settles once, and an actor that has ended takes no events.
      events: (state) =>
        EVENTS.filter(({ type }) =>
          ['accept', 'refuse'].includes(type)
            ? state.matches({ active: 'registering' })
            : state.status === 'active',
        ),
      serializeState: ({ value }) => JSON.stringify(value),
    });
    const reached = new Set();
    for (const { steps } of paths) {
      const browser = install();
      const actor = start();
      for (const { event, state } of steps) {
        if (event.type === 'accept') browser.attempts.at(-1).accept();
        else if (event.type === 'refuse') browser.attempts.at(-1).refuse(event.error);
        else if (event.type !== 'xstate.init') actor.send(event);
        await settle();
        expect(actor.getSnapshot().value).toEqual(state.value);
        expect(browser?.live().length ?? 0).toBe(state.matches('active') ? 1 : 0);
        reached.add(state.value.active ?? state.value);
      }
    }
    expect([...reached].sort()).toEqual(states);
  },
);

test('in any order of events there is at most one registration, and none after the end', async () => {
  const step = fc.oneof(
    fc.constantFrom(...EVENTS.filter(({ type }) => type === 'change' || type === 'abort')),
    fc.record({ type: fc.constantFrom('accept', 'refuse'), attempt: fc.nat() }),
    fc.constant({ type: 'tick' }),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
    const browser = fakeModelContext({ manual: true });
    let actor = start();
    for (const event of steps) {
      if (event.type === 'tick') await settle();
      else if ('attempt' in event)
        browser.attempts[event.attempt % browser.attempts.length][event.type]();
      else actor.send(event);
      expect(browser.live().length).toBeLessThanOrEqual(1);
      if (event.type !== 'abort') continue;
      expect(browser.live()).toEqual([]);
      actor = start();
    }
    actor.send({ type: 'abort' });
    await settle();
    expect(browser.attempts.filter(({ signal }) => !signal.aborted)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a late answer to an old attempt changes nothing', async () => {
  const browser = fakeModelContext({ manual: true });
  const actor = start();
  browser.attempts[0].accept();
  actor.send(EVENTS[0]);
  await settle();
  expect(statusOf(actor.getSnapshot())).toBe('registering');
  expect(actor.getSnapshot().context).toMatchObject({ count: 2, error: null });
});

test('a runtime that throws at once gives an error state', async () => {
  setModelContext({
    registerTool() {
      throw new TypeError('no description');
    },
  });
  const actor = start();
  await settle();
  expect(actor.getSnapshot().context.error).toEqual(new TypeError('no description'));
});

test('where exposedTo is not supported, tools go in without it, with one warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const accepted = [];
  setModelContext({
    async registerTool(_, options) {
      if (options.exposedTo) throw new DOMException('no', 'NotSupportedError');
      accepted.push(Object.keys(options));
    },
  });
  const actors = [1, 2].map(() => start({ exposedTo: ['https://agent.test'] }));
  await settle();
  expect(actors.map((actor) => statusOf(actor.getSnapshot()))).toEqual([
    'registered',
    'registered',
  ]);
  expect(accepted).toEqual([['signal'], ['signal']]);
  expect(warn).toHaveBeenCalledOnce();
});
