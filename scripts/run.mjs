// The entry of `npm start`, `npm test` and the like. It needs only Node, and installs the rest.
import fs from 'node:fs';
import path from 'node:path';
import { root, run } from './lib/process.mjs';

const [job, ...args] = process.argv.slice(2);

function readJson(name) {
  const file = path.join(root, name);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((folder) => readJson(`${folder}/package.json`).version === packages[folder].version);
}

const node = (script, ...rest) => run(process.execPath, [path.join(root, script), ...rest]);

if (!isInstalled()) run('npm', ['ci', '--include=dev', '--ignore-scripts']);
run('npm', ['run', '--silent', 'prepare']);
const { installChromium } = await import('./lib/chromium.mjs');
process.env.CHROMIUM_PATH = installChromium();

const playwright = 'node_modules/@playwright/test/cli.js';
const jobs = {
  start: () => node('scripts/demo.mjs', ...args),
  bench: () => node('bench/index.mjs', ...args),
  'test:install': () => node(playwright, 'test', '--project=install', ...args),
  test() {
    node('node_modules/vitest/vitest.mjs', 'run');
    node(playwright, 'test', '--project=browser', ...args);
  },
};
jobs[job]();
