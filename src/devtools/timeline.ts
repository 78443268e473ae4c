import type { Actor, InspectionEvent } from 'xstate';
import { type Commit, type NavigationEvent, navigationMachine } from '../machines/navigation.js';
import { shorten } from '../shared/text.js';
import type { WebMcpCall } from '../tools/types.js';
import { type Change, describeCause, isRecord } from './cause.js';
import type { Report } from './registry.js';

export const MAX_ENTRIES = 200;
export const MAX_CHARS = 20_000;

/** A call as text, which later changes to its objects cannot alter. */
export interface CallRecord {
  input: string;
  result: string;
  /** The length of the whole result, as the agent gets it. */
  chars: number;
  ms: number;
  isCut: boolean;
}

export interface Entry {
  id: number;
  at: Date;
  kind: 'registration' | 'navigation' | 'call';
  /** A tool's name, or an address. */
  subject: string;
  summary: string;
  isError?: boolean;
  /** How many equal registrations this entry stands for. */
  repeats: number;
  changes?: Change[];
  call?: CallRecord;
}

/** Browsers pass a string on as it is, and anything else as JSON. */
export const toText = (value: unknown, indent?: number): string =>
  typeof value === 'string' ? value : (JSON.stringify(value, null, indent) ?? 'undefined');

export const isFailure = (result: unknown): boolean => isRecord(result) && result.isError === true;

/** The latest registrations, navigations and calls, newest first. */
export function createTimeline(onChange: () => void) {
  let entries: Entry[] = [];
  let lastId = 0;
  let lastCommit: Commit | undefined;

  /** An equal registration since the last call or navigation, so that churn pushes nothing out. */
  function findTwin({ subject, summary }: Pick<Entry, 'subject' | 'summary'>) {
    for (const entry of entries) {
      if (entry.kind !== 'registration') break;
      if (entry.subject === subject && entry.summary === summary) return entry;
    }
    return undefined;
  }

  function add(entry: Omit<Entry, 'id' | 'at' | 'repeats'>) {
    const twin = entry.kind === 'registration' ? findTwin(entry) : undefined;
    const [id, repeats] = twin ? [twin.id, twin.repeats + 1] : [++lastId, 1];
    const others = entries.filter((other) => other !== twin);
    entries = [{ ...entry, id, repeats, at: new Date() }, ...others].slice(0, MAX_ENTRIES);
    onChange();
  }

  return {
    entries: () => entries,
    clear() {
      entries = [];
      onChange();
    },
    addReport(report: Report) {
      const entry = { kind: 'registration', subject: String(report.tool.name) } as const;
      if (report.type === 'register') {
        add({ ...entry, summary: describeCause(report.cause), changes: report.cause.changes });
      } else if (report.type === 'unregister') add({ ...entry, summary: 'unregistered' });
      else if (report.type === 'refuse') {
        add({ ...entry, summary: report.tool.error ?? 'refused', isError: true });
      } else onChange();
    },
    addCall({ tool, input, result, ms }: WebMcpCall) {
      const [asked, answered] = [toText(input ?? {}, 2), toText(result, 2)];
      add({
        kind: 'call',
        subject: tool,
        summary: shorten(toText(input ?? {}), 200),
        isError: isFailure(result),
        call: {
          input: shorten(asked, MAX_CHARS),
          result: shorten(answered, MAX_CHARS),
          chars: toText(result).length,
          ms,
          isCut: Math.max(asked.length, answered.length) > MAX_CHARS,
        },
      });
    },
    /** The navigation actor hears of every page that renders, whoever asked for it. */
    inspect(inspection: InspectionEvent) {
      if (inspection.type !== '@xstate.event') return;
      const actor = inspection.actorRef as Actor<typeof navigationMachine>;
      const event = inspection.event as NavigationEvent;
      if (actor.logic !== navigationMachine || event.type !== 'commit') return;
      const { address, failure } = event.commit;
      const previous = lastCommit;
      lastCommit = event.commit;
      if (previous?.address === address && previous.failure === failure) return;
      const by = actor.getSnapshot().matches('busy') ? 'by rspress_navigate' : 'by the reader';
      add({
        kind: 'navigation',
        subject: address.pathname + address.search + address.hash,
        summary: failure ?? (previous ? by : 'page load'),
        isError: failure !== undefined,
      });
    },
  };
}

export type Timeline = ReturnType<typeof createTimeline>;
