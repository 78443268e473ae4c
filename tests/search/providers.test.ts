import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  activeProvider,
  providerListeners,
  registerSearchProvider,
} from '../../src/search/providers.js';

const newProvider = () => ({ search: () => [] });

beforeEach(() => {
  vi.stubGlobal('document', {});
});
afterEach(() => providerListeners.clear());

test('the active provider is the latest that has not been removed', () => {
  const providers = [newProvider(), newProvider(), newProvider()];
  const steps = fc.array(fc.record({ adds: fc.boolean(), pick: fc.nat() }), { maxLength: 30 });
  fc.assert(
    fc.property(steps, (steps) => {
      const entries = [];
      try {
        for (const { adds, pick } of steps) {
          if (adds || !entries.length) {
            // The same object may be on the stack several times.
            const provider = providers[pick % providers.length];
            entries.push({ provider, isLive: true, remove: registerSearchProvider(provider) });
          } else {
            const entry = entries[pick % entries.length];
            entry.remove();
            entry.isLive = false;
          }
          expect(activeProvider()).toBe(entries.findLast(({ isLive }) => isLive)?.provider);
        }
      } finally {
        for (const { remove } of entries) remove();
      }
    }),
    { seed: 1 },
  );
});

test('listeners hear of each change once, after it', () => {
  const seen = [];
  providerListeners.add(() => seen.push(activeProvider()));
  const provider = newProvider();
  const remove = registerSearchProvider(provider);
  remove();
  remove();
  expect(seen).toEqual([provider, undefined]);
});

test('the server keeps no provider', () => {
  vi.stubGlobal('document', undefined);
  const remove = registerSearchProvider(newProvider());
  expect(activeProvider()).toBeUndefined();
  expect(remove).not.toThrow();
});
