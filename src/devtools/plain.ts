import { previewDep } from './cause.js';

function replacer(this: object, key: string, value: unknown): unknown {
  if (key === 'deps' && 'descriptor' in this && Array.isArray(value)) return value.map(previewDep);
  // Of the router's location only the address matters. Its `state` may hold anything.
  if (key === 'state' && 'pathname' in this && 'hash' in this) return undefined;
  if (value instanceof Error) return { name: value.name, message: value.message };
  return typeof value === 'function' ? undefined : value;
}

/** A copy of an actor's event or snapshot that can be posted, with the site's own objects left out. */
export const toPlain = <TValue>(value: TValue): TValue =>
  JSON.parse(JSON.stringify(value, replacer));
