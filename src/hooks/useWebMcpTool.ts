import { useSelector } from '@xstate/react';
import { dequal } from 'dequal/lite';
import { useEffect, useInsertionEffect, useRef, useState } from 'react';
import {
  type RegistrationActor,
  type RegistrationSnapshot,
  registrationMachine,
  statusOf,
} from '../machines/registration.js';
import { startActor } from '../machines/start.js';
import { callTool } from '../tools/call.js';
import { serializeTool, toRegistration } from '../tools/descriptor.js';
import type { WebMcpTool } from '../tools/types.js';

export interface WebMcpToolHookOptions {
  /** Other secure origins whose frames may see the tool. Default: none. */
  exposedTo?: readonly string[];
  /** `false` holds the tool back. Default: `true`. */
  enabled?: boolean;
}

/** `TExtra` is `'disabled'` where the options have `enabled`. */
export interface WebMcpToolHookState<TExtra extends 'disabled' = never> {
  status: 'registering' | 'registered' | 'unsupported' | 'error' | TExtra;
  /** Why the tool was refused, while `status` is `error`. */
  error: Error | null;
}

type State = WebMcpToolHookState<'disabled'>;

const stateOf = (snapshot?: RegistrationSnapshot): State => ({
  status: statusOf(snapshot),
  error: snapshot?.context.error ?? null,
});

const isSameState = (one: State, other: State) =>
  one.status === other.status && one.error === other.error;

/** Texts that differ only in the order of their keys hold the same value. */
const isSameValue = (one: string, other: string) =>
  one === other || dequal(JSON.parse(one), JSON.parse(other));

const isSameDeps = (one: readonly unknown[] = [], other: readonly unknown[] = []) =>
  one.length === other.length && one.every((dep, index) => Object.is(dep, other[index]));

/**
 * Keeps a tool registered while the component is mounted. It registers again when the value of
 * the tool or the options changes, or one of `deps`. The latest `execute` is always what runs.
 *
 * @example
 * const { status } = useWebMcpTool({
 *   name: 'get_count',
 *   description: 'Gives the number on the counter.',
 *   execute: () => ({ count }),
 * });
 */
export function useWebMcpTool<TInput = Record<string, unknown>, TResult = unknown>(
  tool: WebMcpTool<TInput, TResult>,
  options?: WebMcpToolHookOptions & { enabled?: true },
  deps?: readonly unknown[],
): WebMcpToolHookState;
export function useWebMcpTool<TInput = Record<string, unknown>, TResult = unknown>(
  tool: WebMcpTool<TInput, TResult>,
  options?: WebMcpToolHookOptions,
  deps?: readonly unknown[],
): WebMcpToolHookState<'disabled'>;
export function useWebMcpTool<TInput>(
  tool: WebMcpTool<TInput>,
  options?: WebMcpToolHookOptions,
  deps?: readonly unknown[],
): State {
  const latest = useRef(tool);
  const running = useRef<{ actor: RegistrationActor; value: string }>(undefined);
  const [actor, setActor] = useState<RegistrationActor>();

  useInsertionEffect(() => {
    latest.current = tool;
  });

  // The actor is made here and not in the render, so a discarded render leaves none behind.
  useEffect(() => {
    const value = serializeTool(tool, options?.exposedTo);
    const enabled = options?.enabled !== false;
    if (!running.current) {
      const actor = startActor(registrationMachine, tool.name, {
        registration: toRegistration(value, enabled, deps),
        execute: (input, client) => callTool(latest.current, input, client),
      });
      running.current = { actor, value };
      setActor(actor);
      return;
    }
    const { actor, value: last } = running.current;
    const held = actor.getSnapshot().context.registration;
    running.current.value = value;
    if (held.enabled !== enabled || !isSameDeps(held.deps, deps) || !isSameValue(last, value)) {
      actor.send({ type: 'change', registration: toRegistration(value, enabled, deps) });
    }
  });

  useEffect(
    () => () => {
      running.current?.actor.send({ type: 'abort' });
      running.current = undefined;
    },
    [],
  );

  return useSelector(actor, stateOf, isSameState);
}
