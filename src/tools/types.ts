import type { StandardSchemaV1 } from '@standard-schema/spec';

/** What the runtime passes beside the input. The polyfill passes none. */
export interface WebMcpClient {
  /** Aborts when the caller gives up. */
  signal?: AbortSignal;
  [member: string]: unknown;
}

/** Hints for the agent. A runtime drops those that it does not know. */
export interface WebMcpToolAnnotations {
  /** The tool changes nothing. Without it, some clients ask before each call. */
  readOnlyHint?: boolean;
  /** The result may hold text that the site's authors did not write. */
  untrustedContentHint?: boolean;
  consequentialHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

interface JsonSchema {
  readonly [keyword: string]: unknown;
  readonly '~standard'?: never;
}

export interface WebMcpTool<TInput = Record<string, unknown>, TResult = unknown> {
  /** 1 to 128 characters from `A-Z a-z 0-9 _ - .`, unique in the page. */
  name: string;
  title?: string;
  description: string;
  /**
   * A Standard Schema that can give its JSON Schema: input is checked first, and `execute` is
   * typed from it. Or plain JSON Schema, and then `execute` must check its own input.
   */
  inputSchema?: StandardSchemaV1<unknown, TInput> | JsonSchema;
  outputSchema?: object;
  annotations?: WebMcpToolAnnotations;
  /** What it throws reaches the agent as a `failed` error. */
  execute(input: TInput, client?: WebMcpClient): TResult | Promise<TResult>;
}

/** A finished call. `result` is what the agent got, a returned error included. */
export interface WebMcpCall {
  tool: string;
  input: unknown;
  result: unknown;
  ms: number;
}
