import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { attempt } from './process.mjs';

export const WEBMCP_FLAG = '--enable-features=WebMCP';

/** No host but this machine resolves. */
export const OFFLINE_FLAG =
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));

/** The Chromium named in `CHROMIUM_PATH`, else the one on PATH, else Playwright's. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !fs.existsSync(named)) throw new Error(`CHROMIUM_PATH names no file: ${named}`);
  const downloaded = fs.existsSync(chromium.executablePath())
    ? chromium.executablePath()
    : undefined;
  return named || onPath('chromium') || onPath('chromium-browser') || downloaded;
}

export function installChromium() {
  if (!findChromium() && onPath('apt-get') && process.getuid?.() === 0) {
    attempt('apt-get', ['update', '-qq']);
    attempt('apt-get', [
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium',
      'fonts-liberation',
    ]);
  }
  if (!findChromium()) {
    attempt(process.execPath, [
      'node_modules/@playwright/test/cli.js',
      'install',
      '--no-shell',
      'chromium',
    ]);
  }
  const found = findChromium();
  if (!found)
    throw new Error('Chromium could not be installed. Install it, and name it in CHROMIUM_PATH.');
  return found;
}

export const launchOptions = ({ webMcp = true } = {}) => ({
  executablePath: findChromium(),
  args: webMcp ? [OFFLINE_FLAG, WEBMCP_FLAG] : [OFFLINE_FLAG],
});

export const launchChromium = (options) => chromium.launch(launchOptions(options));
