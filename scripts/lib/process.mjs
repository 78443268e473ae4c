import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a command in the checkout, with its output shown, and says whether it succeeded. */
export function attempt(command, args) {
  // On Windows npm is a batch file.
  const shell = process.platform === 'win32' && command === 'npm';
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', shell }).status === 0;
}

/** As `attempt`, but a failure ends this process too. */
export function run(command, args) {
  if (!attempt(command, args)) process.exit(1);
}
