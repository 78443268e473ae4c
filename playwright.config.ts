import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/lib/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/setup.ts',
  // A test's time includes the build of its site, if it is the first to use it.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: launchOptions(), locale: 'en-US' },
  projects: [
    { name: 'browser', testIgnore: 'install/**' },
    { name: 'install', testMatch: 'install/**/*.test.ts', timeout: 600_000 },
  ],
});
