import type { CallRecord } from '../timeline.js';

export function CallFacts({ ms, chars }: Pick<CallRecord, 'ms' | 'chars'>) {
  return (
    <small className="facts">
      <span>{ms < 10 ? ms.toFixed(1) : Math.round(ms).toLocaleString('en')} ms</span>{' '}
      <span>{chars.toLocaleString('en')} chars</span>
    </small>
  );
}
