import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/lib/process.mjs';
import { writeFiles } from '../../scripts/lib/site.mjs';
import { test as base } from '../support/test.js';

const NOT_SOURCE = ['.git', '.cache', 'node_modules', 'dist', 'doc_build', 'test-results'];

/** Runs a command and gives its output. A failure's message holds what it printed. */
export const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

/** Runs a program that the checkout has installed. */
export const runTool = (cwd, name, ...args) =>
  run(cwd, path.join(root, 'node_modules/.bin', name), ...args);

const { packages } = JSON.parse(fs.readFileSync(path.join(root, 'package-lock.json'), 'utf8'));

/** A package's name, with the version that the checkout uses. */
export function locked(name) {
  const version = packages[`node_modules/${name}`]?.version;
  if (!version) throw new Error(`${name} is not among the dependencies of this checkout`);
  return `${name}@${version}`;
}

export const test = base.extend({
  /** A folder outside the checkout, so that nothing resolves through its `node_modules`. */
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'webmcp-install-'));
      await use(folder);
      fs.rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  /** A new repository of the source as it is now, whatever state the checkout's own is in. */
  repository: [
    async ({ scratch }, use) => {
      const folder = path.join(scratch, 'repository');
      const filter = (file) => file === root || !NOT_SOURCE.includes(path.basename(file));
      fs.cpSync(root, folder, { recursive: true, filter });
      const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
      const git = (...args) => run(folder, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
      await git('init');
      await git('add', '--all');
      await git('commit', '--no-verify', '--message', 'Snapshot');
      await use(folder);
    },
    { scope: 'worker' },
  ],
  /** What `npm pack` makes of it. Packing builds, so this leaves the checkout's `dist` alone. */
  tarball: [
    async ({ scratch, repository }, use) => {
      fs.symlinkSync(path.join(root, 'node_modules'), path.join(repository, 'node_modules'));
      const output = await run(repository, 'npm', 'pack', '--pack-destination', scratch);
      await use(path.join(scratch, output.trim().split('\n').at(-1)));
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  /** An empty project. */
  project: ({ scratch }, use) => {
    const folder = fs.mkdtempSync(path.join(scratch, 'project-'));
    writeFiles(folder, { 'package.json': '{ "name": "site", "private": true, "type": "module" }' });
    return use(folder);
  },
});

export const npmInstall = (project, ...specs) =>
  run(project, 'npm', 'install', '--save-dev', '--no-audit', '--no-fund', ...specs);

/** Checks every TypeScript file of a project, strictly. */
export function typeCheck(project) {
  const compilerOptions = {
    target: 'ES2022',
    lib: ['ES2024', 'DOM', 'DOM.Iterable'],
    module: 'ESNext',
    moduleResolution: 'Bundler',
    moduleDetection: 'force',
    jsx: 'react-jsx',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  };
  writeFiles(project, {
    'tsconfig.json': JSON.stringify({ compilerOptions, exclude: ['node_modules', 'doc_build'] }),
  });
  return runTool(project, 'tsc');
}
