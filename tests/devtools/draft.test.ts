import { expect, test } from 'vitest';
import { draftOf, parseInput } from '../../src/devtools/panel/draft.js';

test('a draft has each required field, with a value that fits it', () => {
  const properties = {
    text: { type: 'string' },
    size: { enum: ['s', 'm'] },
    count: { type: 'integer', minimum: 5 },
    lit: { type: 'boolean', default: true },
    pot: { type: 'object', properties: { ids: { type: 'array' } }, required: ['ids'] },
  };
  const schema = { properties: { ...properties, extra: {} }, required: Object.keys(properties) };
  expect(draftOf(schema)).toEqual({ text: '', size: 's', count: 5, lit: true, pot: { ids: [] } });
});

test.each([undefined, 'text', { properties: 3 }, { properties: { a: null }, required: 7 }])(
  'the malformed schema %j gives an empty draft',
  (schema) => expect(draftOf(schema)).toEqual({}),
);

test('no input is an empty object, and what is not an object is refused', () => {
  expect(parseInput(' \n')).toEqual({});
  expect(() => parseInput('{a: 1}')).toThrow('not JSON');
  expect(() => parseInput('null')).toThrow('must be an object');
});
