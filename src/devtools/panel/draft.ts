import { messageOf } from '../../shared/errors.js';
import { isRecord } from '../cause.js';

export interface Parameter {
  name: string;
  schema: Record<string, unknown>;
  isRequired: boolean;
}

/** The fields of an object's schema. An author's schema may be malformed, and then has none. */
export function parametersOf(schema: unknown): Parameter[] {
  if (!isRecord(schema) || !isRecord(schema.properties)) return [];
  const required = [schema.required].flat();
  return Object.entries(schema.properties).map(([name, field]) => ({
    name,
    schema: isRecord(field) ? field : {},
    isRequired: required.includes(name),
  }));
}

function exampleOf(schema: Record<string, unknown>): unknown {
  const given = [
    schema.default,
    schema.const,
    [schema.examples].flat()[0],
    [schema.enum].flat()[0],
  ];
  const example = given.find((value) => value !== undefined);
  if (example !== undefined) return example;
  const [type] = [schema.type].flat();
  if (type === 'number' || type === 'integer') return schema.minimum ?? 0;
  if (type === 'boolean') return false;
  if (type === 'array') return [];
  return type === 'object' ? draftOf(schema) : '';
}

/** An input to start from, with each required field. */
export const draftOf = (schema: unknown): object =>
  Object.fromEntries(
    parametersOf(schema)
      .filter(({ isRequired }) => isRequired)
      .map(({ name, schema }) => [name, exampleOf(schema)]),
  );

/** Throws on what a browser would not pass to a tool. */
export function parseInput(text: string): object {
  let input: unknown;
  try {
    input = JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw new Error(`The input is not JSON: ${messageOf(error)}`);
  }
  if (typeof input !== 'object' || !input) throw new Error('The input must be an object: { … }');
  return input;
}
