import { type Cause, describeCause } from './cause.js';

const LIMIT = 5;
const SECONDS = 5;

const FIXES = {
  remount:
    'Keep its component mounted: give it a stable key, and define it outside other components. Call registerWebMcpTool once, outside any effect that runs often.',
  deps: 'Take that value out of deps, since the latest execute always runs, or keep it stable with useMemo or useCallback.',
  enabled: 'Leave the tool enabled, and have execute throw while it cannot be used.',
  exposedTo: 'Keep the list of origins constant, in one order.',
  field:
    'Keep values that change often out of the name, the description and the schemas: read them in execute, and return them.',
};

function fixFor({ kind, changes: [change] }: Cause): string {
  if (kind !== 'change') return FIXES.remount;
  const path = change?.path ?? '';
  if (path.startsWith('deps')) return FIXES.deps;
  return path === 'enabled' || path === 'exposedTo' ? FIXES[path] : FIXES.field;
}

/** Judges one tool's registrations. */
export function createChurnMeter() {
  let times: number[] = [];
  return {
    /** Counts a registration, and gives the count, the cause and the fix if it is one too many. */
    count(cause: Cause): string | undefined {
      if (cause.kind === 'replay' || cause.kind === 'edit') return undefined;
      const now = performance.now();
      times = [...times.filter((time) => now - time <= SECONDS * 1000), now].slice(-LIMIT);
      if (times.length < LIMIT) return undefined;
      return `registered ${LIMIT} times within ${SECONDS} s. Cause: ${describeCause(cause)}. ${fixFor(cause)}`;
    },
    reset() {
      times = [];
    },
  };
}

export type ChurnMeter = ReturnType<typeof createChurnMeter>;
