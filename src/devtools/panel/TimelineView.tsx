import { type Entry, MAX_CHARS, MAX_ENTRIES } from '../timeline.js';
import { Browse } from './Browse.js';
import { CallFacts } from './CallFacts.js';
import { Changes } from './Changes.js';
import { Code } from './Code.js';

const TONES = { registration: 'neutral', navigation: 'info', call: 'success' };

function Kind({ entry: { kind, isError } }: { entry: Entry }) {
  return (
    <span className={`badge kind ${isError ? 'danger' : TONES[kind]}`}>
      {isError ? `failed ${kind}` : kind}
    </span>
  );
}

function Row({ entry }: { entry: Entry }) {
  return (
    <>
      <time>{entry.at.toLocaleTimeString('en-GB')}</time>
      <span className="lines">
        <code>{entry.subject}</code>
        <small>{entry.summary}</small>
      </span>
      {entry.call && <CallFacts {...entry.call} />}
      {entry.repeats > 1 && <span className="total">{entry.repeats}×</span>}
      <Kind entry={entry} />
    </>
  );
}

function Detail({ entry }: { entry: Entry }) {
  const { call } = entry;
  return (
    <>
      {call ? (
        <>
          <Code title="Input" text={call.input} />
          <Code title="Result" text={call.result} facts={<CallFacts {...call} />} />
          {call.isCut && (
            <p className="muted">
              The timeline keeps the first {MAX_CHARS.toLocaleString('en')} characters of each.
            </p>
          )}
        </>
      ) : (
        <p>{entry.summary}</p>
      )}
      <Changes changes={entry.changes} />
    </>
  );
}

export function TimelineView({ entries, onClear }: { entries: Entry[]; onClear(): void }) {
  return (
    <Browse
      label="events"
      items={entries}
      textOf={({ kind, subject, summary, isError }) =>
        `${isError ? 'failed' : ''} ${kind} ${subject} ${summary}`
      }
      row={(entry) => <Row entry={entry} />}
      title={(entry) => (
        <>
          <code>{entry.subject}</code> <Kind entry={entry} />
        </>
      )}
      detail={(entry) => <Detail entry={entry} />}
      empty="Registrations, navigations and calls will appear here."
      hint={`Choose an event to see its details. The latest ${MAX_ENTRIES} are kept.`}
      toolbar={
        <button type="button" className="action" onClick={onClear}>
          Clear
        </button>
      }
    />
  );
}
