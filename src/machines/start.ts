import {
  type Actor,
  type ActorOptions,
  type AnyStateMachine,
  createActor,
  type InputFrom,
  type InspectionEvent,
} from 'xstate';

/** Told of every actor started from now on. Only the dev tools add to it. */
export const inspectors = new Set<(event: InspectionEvent) => void>();

function inspect(event: InspectionEvent) {
  for (const inspector of inspectors) inspector(event);
}

export function startActor<TMachine extends AnyStateMachine>(
  machine: TMachine,
  id: string,
  input: InputFrom<TMachine>,
): Actor<TMachine> {
  const options: ActorOptions<AnyStateMachine> = {
    id,
    input,
    inspect: inspectors.size ? inspect : undefined,
  };
  return createActor<AnyStateMachine>(machine, options).start() as Actor<TMachine>;
}
