// The library's own browser adapter forgets the charts after 200 events, cuts lists at ten items,
// and posts to any origin once any window says hello. This one speaks the same protocol.
import type { StatelyInspectionEvent } from '@statelyai/inspect';

const CONNECTED = '@statelyai.connected';
const MAX_RECENT = 500;

/** Keeps what an inspector window has missed, and passes it on once that window is ready. */
export function createInspectorLink(url: string) {
  const recent: StatelyInspectionEvent[] = [];
  /** For each running actor, its chart and last state from before `recent`. */
  const older = new Map<string, StatelyInspectionEvent[]>();
  let opened: Window | null = null;
  let origin: string | undefined;

  function post(event: StatelyInspectionEvent) {
    if (origin) opened?.postMessage(event, origin);
  }

  function retire(event: StatelyInspectionEvent) {
    if (event.type === '@xstate.actor') older.set(event.sessionId, [event]);
    if (event.type !== '@xstate.snapshot') return;
    if (event.snapshot.status === 'active') older.get(event.sessionId)?.splice(1, 1, event);
    else older.delete(event.sessionId);
  }

  window.addEventListener('message', (message) => {
    if (!opened || message.source !== opened || message.data?.type !== CONNECTED) return;
    origin = message.origin;
    for (const event of [...older.values(), recent].flat()) post(event);
  });

  return {
    /** Call it from a click: browsers block any other pop-up. */
    open(): void {
      if (opened && !opened.closed) {
        opened.focus();
        return;
      }
      origin = undefined;
      opened = window.open(url, 'xstateinspector', 'popup,width=1100,height=750');
    },
    send(event: StatelyInspectionEvent): void {
      post(event);
      recent.push(event);
      for (const old of recent.splice(0, recent.length - MAX_RECENT)) retire(old);
    },
  };
}
