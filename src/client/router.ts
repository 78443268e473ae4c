import type { NavigateFunction } from '@rspress/core/runtime';
import type { Commit } from '../machines/navigation.js';

/** Where the sensor, inside React, meets the tools, which load later and live outside it. */
export const router: {
  navigate?: NavigateFunction;
  commit?: Commit;
  /** Whether a call is waiting for the next commit. */
  isAwaited?: boolean;
  onCommit?(commit: Commit): void;
} = {};
