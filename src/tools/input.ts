import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { quote, ToolError } from '../shared/errors.js';
import { shorten } from '../shared/text.js';
import { nearestNames } from './site/nearest.js';

const MAX_TEXT = 10_000;
const MAX_DESCRIPTION = 150;

export const text = (description: string) =>
  v.pipe(v.string(), v.description(shorten(description, MAX_DESCRIPTION)));

export const optionalText = (description: string) => v.optional(text(description));

/** An optional whole number. */
export function count(description: string, range: { initial: number; min?: number; max?: number }) {
  const { initial, min = 1, max } = range;
  const number = v.pipe(v.number(), v.integer(), v.minValue(min), v.description(description));
  return v.optional(max ? v.pipe(number, v.maxValue(max)) : number, initial);
}

export type Fields = v.ObjectEntries;
export type InputOf<TFields extends Fields> = v.InferOutput<
  v.StrictObjectSchema<TFields, undefined>
>;

const invalid = (message: string, suggestions?: string[]) =>
  new ToolError('invalid_input', message, suggestions);

/** Accepts the slips that have one meaning. */
function forgive(key: string, value: unknown, { type, maximum = Infinity }: JsonSchema): unknown {
  if (typeof value === 'string' && value.length > MAX_TEXT) {
    throw invalid(`${key} is too long; send at most ${MAX_TEXT} characters.`);
  }
  if (value === null || (typeof value === 'string' && !value.trim())) return undefined;
  if (type !== 'integer') return value;
  const number = typeof value === 'string' ? Number(value) : value;
  return typeof number === 'number' ? Math.min(number, maximum) : value;
}

/** One definition of a tool's input gives both its JSON Schema and its check. */
export function defineInput<TFields extends Fields>(fields: TFields) {
  const schema = v.strictObject(fields);
  const { $schema, ...jsonSchema } = toJsonSchema(schema);
  const properties = jsonSchema.properties as Record<string, JsonSchema>;
  const keys = Object.keys(properties);
  const takes = keys.length ? `this tool takes ${keys.join(', ')}` : 'this tool takes no input';

  function parse(input: unknown): InputOf<TFields> {
    if (typeof input !== 'object' || !input || Array.isArray(input)) {
      throw invalid(`Pass the input as an object; ${takes}.`);
    }
    const entries = Object.entries(input).map(([key, value]) => {
      if (keys.includes(key)) return [key, forgive(key, value, properties[key] ?? {})];
      throw invalid(`Remove or rename the key ${quote(key)}; ${takes}.`, nearestNames(key, keys));
    });
    const { success, output, issues } = v.safeParse(schema, Object.fromEntries(entries));
    if (success) return output;
    const key = String(issues[0].path?.[0].key);
    const { type, minimum } = properties[key] ?? {};
    const expected =
      type === 'integer' ? `a whole number from ${minimum}` : 'a string that is not empty';
    throw invalid(`Pass ${key} as ${expected}.`);
  }

  return { jsonSchema, parse };
}
