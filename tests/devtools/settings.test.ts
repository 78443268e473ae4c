import { expect, test, vi } from 'vitest';
import { resolveSettings } from '../../src/plugin/settings.js';

vi.mock('../../src/plugin/paths.js', () => ({ resolveFrom: () => undefined }));

test('a site that lacks the inspector is told what to install, in dev only', () => {
  expect(() => resolveSettings({ inspect: true }, {}, false)).toThrow(
    'npm install --save-dev @statelyai/inspect',
  );
  expect(resolveSettings({ inspect: true }, {}, true).inspectorUrl).toBe('');
});

test('the panel and the inspector are off by default', () => {
  expect(resolveSettings({}, {}, false)).toMatchObject({ devtools: false, inspectorUrl: '' });
});
