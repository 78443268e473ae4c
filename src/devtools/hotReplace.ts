// A module that calls `registerWebMcpTool` runs again after an edit, with its first tool still
// registered. The new tool replaces that one, where it would be refused as a duplicate.
import type { InspectionEvent } from 'xstate';
import { type RegistrationActor, registrationMachine } from '../machines/registration.js';

const live = new Set<RegistrationActor>();

const nameOf = (actor: RegistrationActor) =>
  actor.getSnapshot().context.registration.descriptor.name;

export function replaceAfterEdit(inspection: InspectionEvent): void {
  const actor = inspection.actorRef as RegistrationActor;
  if (actor.logic !== registrationMachine) return;
  if (inspection.type === '@xstate.snapshot' && inspection.snapshot.status !== 'active')
    live.delete(actor);
  if (inspection.type !== '@xstate.event' || inspection.event.type !== 'xstate.init') return;
  if (import.meta.webpackHot?.status() === 'apply') {
    for (const older of live) if (nameOf(older) === nameOf(actor)) older.send({ type: 'abort' });
  }
  live.add(actor);
}
