// The entry for `inspect`. It runs before any actor exists, and sends nothing until a click.
import { createInspector } from '@statelyai/inspect';
import { type AnyActorRef, type InspectionEvent, StateMachine } from 'xstate';
import { inspectors } from '../machines/start.js';
import { createHost } from './host.js';
import { inspectorLink } from './page.js';
import { toPlain } from './plain.js';

/** An inspector whose messages get these fields, which the library fills in only in `inspect`. */
const sender = (fields: object) =>
  createInspector(
    { send: (message) => inspectorLink?.send(toPlain({ ...message, ...fields })) },
    { serializationDepthLimit: 30 },
  );

/**
 * The library's `inspect` observer waits for idle time, which a hidden or still page may not get
 * for long, and walks all that `deps` reaches.
 */
function forward(inspection: InspectionEvent) {
  const { rootId } = inspection;
  const actor = inspection.actorRef as AnyActorRef & { logic: unknown };
  if (inspection.type === '@xstate.snapshot') {
    sender({ rootId }).snapshot(actor, toPlain(inspection.snapshot), { event: inspection.event });
  }
  if (inspection.type !== '@xstate.event') return;
  const { event, sourceRef } = inspection;
  if (event.type === 'xstate.init') {
    const hasChart = actor.logic instanceof StateMachine;
    const chart = hasChart ? {} : { definition: JSON.stringify({ id: actor.id }) };
    sender({ rootId, name: actor.id, ...chart }).actor(actor, actor.getSnapshot());
  }
  sender({ rootId }).event(actor, event, { source: sourceRef?.sessionId });
}

inspectors.add(forward);

// The panel has a button of its own.
if (!__WEBMCP__.devtools) {
  const button = document.createElement('button');
  button.className = 'launcher';
  button.textContent = 'Open inspector';
  button.onclick = () => inspectorLink?.open();
  createHost().append(button);
}
