import { type ErrorCode, messageOf, ToolError } from '../shared/errors.js';
import { standardOf } from './descriptor.js';
import { reportCall } from './listeners.js';
import type { WebMcpClient, WebMcpTool } from './types.js';

interface Failure {
  isError: true;
  code: ErrorCode;
  error: string;
  suggestions?: string[];
}

function toFailure(thrown: unknown): Failure {
  if (!(thrown instanceof ToolError)) {
    return { isError: true, code: 'failed', error: messageOf(thrown) };
  }
  const { code, message: error, suggestions } = thrown;
  return {
    isError: true,
    code,
    error,
    ...(suggestions.length && { suggestions: suggestions.slice(0, 5) }),
  };
}

async function checkInput(schema: unknown, input: unknown): Promise<unknown> {
  const checked = await standardOf(schema)?.validate(input);
  if (!checked) return input;
  if (!checked.issues) return checked.value;
  const faults = checked.issues.slice(0, 5).map(({ path = [], message }) => {
    const keys = Array.from(path, (part) => String(typeof part === 'object' ? part.key : part));
    return `${keys.join('.') || 'input'}: ${message}`;
  });
  throw new ToolError('invalid_input', `Correct the input and call again: ${faults.join('; ')}`);
}

async function run<TInput>(tool: WebMcpTool<TInput>, input: unknown, client?: WebMcpClient) {
  const checked = await checkInput(tool.inputSchema, input ?? {});
  client?.signal?.throwIfAborted();
  const result = await tool.execute(checked as TInput, client);
  // The browser would send the word "undefined".
  if (result === undefined) return { success: true };
  try {
    JSON.stringify(result);
  } catch (error) {
    throw new Error(`The tool ran, but its result is not JSON: ${messageOf(error)}`);
  }
  return result;
}

/**
 * The path of every call: it checks the input, runs the tool, and always resolves, because
 * browsers hide the message of a thrown error.
 */
export async function callTool<TInput>(
  tool: WebMcpTool<TInput>,
  input: unknown,
  client?: WebMcpClient,
  timeLimit?: number,
): Promise<unknown> {
  const started = performance.now();
  const controller = new AbortController();
  const { signal } = controller;
  const stopped = new Promise<never>((_, reject) => {
    signal.onabort = () => reject(signal.reason);
  });
  const cancel = () =>
    controller.abort(
      new ToolError('cancelled', 'The caller cancelled this call; call again if it is needed.'),
    );
  const timeOut = () =>
    controller.abort(
      new ToolError(
        'timeout',
        'The site did not answer in time; check the network and call again, or reload the page.',
      ),
    );
  const timer = timeLimit && setTimeout(timeOut, timeLimit);
  if (client?.signal?.aborted) cancel();
  client?.signal?.addEventListener('abort', cancel);

  const work = run(tool, input, timeLimit ? { signal } : client);
  const result = await Promise.race([stopped, work]).catch(toFailure);
  clearTimeout(timer);
  client?.signal?.removeEventListener('abort', cancel);
  reportCall({ tool: tool.name, input, result, ms: performance.now() - started });
  return result;
}
