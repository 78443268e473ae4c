import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../shared/errors.js';
import type { ToolRecord } from '../registry.js';
import { isFailure, toText } from '../timeline.js';
import { CallFacts } from './CallFacts.js';
import { Code } from './Code.js';
import { draftOf, parseInput } from './draft.js';

interface Outcome {
  text: string;
  isError: boolean;
  chars: number;
  ms: number;
}

/** What was typed for each tool, kept while another is chosen. */
const typed = new WeakMap<ToolRecord, string>();

/** Calls the very function that the browser holds, so checks, limits and listeners all apply. */
export function RunForm({ tool }: { tool: ToolRecord }) {
  const { inputSchema } = tool.registration.descriptor;
  const [text, setText] = useState(() => typed.get(tool) ?? toText(draftOf(inputSchema), 2));
  const [running, setRunning] = useState<AbortController>();
  const [problem, setProblem] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome>();
  const isGone = tool.status === 'unregistered';
  const answer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (outcome || problem) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome, problem]);

  async function run(event: SyntheticEvent) {
    event.preventDefault();
    if (running || isGone) return;
    setProblem(undefined);
    setOutcome(undefined);
    try {
      const input = parseInput(text);
      const controller = new AbortController();
      const started = performance.now();
      setRunning(controller);
      const result = await tool.execute(input, { signal: controller.signal });
      const ms = performance.now() - started;
      const chars = toText(result).length;
      setOutcome({ text: toText(result, 2), isError: isFailure(result), chars, ms });
    } catch (error) {
      setProblem(messageOf(error));
    }
    setRunning(undefined);
  }

  return (
    <form onSubmit={run}>
      <h3>Input</h3>
      <textarea
        aria-label="Input, as JSON"
        aria-invalid={!!problem}
        rows={Math.min(10, text.split('\n').length)}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => {
          typed.set(tool, target.value);
          setText(target.value);
        }}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run(event)
        }
      />
      <div className="buttons">
        {/* Not `disabled`, which would drop the keyboard's focus. */}
        <button type="submit" className="action primary" aria-disabled={!!running || isGone}>
          {running ? 'Running…' : 'Run'}
        </button>
        {running && (
          <button type="button" className="action" onClick={() => running.abort()}>
            Cancel
          </button>
        )}
        <small>{isGone ? 'This tool is no longer on the page.' : 'Ctrl or ⌘ + Enter'}</small>
      </div>
      <div aria-live="polite" ref={answer}>
        {problem && <p className="callout danger">{problem}</p>}
        {outcome && (
          <Code
            title="Result"
            text={outcome.text}
            facts={
              <>
                {outcome.isError && <span className="badge danger">error</span>}
                <CallFacts {...outcome} />
              </>
            }
          />
        )}
      </div>
    </form>
  );
}
