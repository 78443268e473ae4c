import { fork } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { serve } from './serve.mjs';
import { RSPRESS } from './site.mjs';

/** Starts `rspress dev` with no cache, and resolves once it has compiled. */
export async function serveDev(folder, { base } = {}) {
  // Only to find a free port.
  const { origin, url, close } = await serve(folder, { base });
  close();
  const env = { ...process.env, NODE_ENV: 'development', RSPRESS_PERSISTENT_CACHE: 'false' };
  const args = ['dev', '--host', '127.0.0.1', '--port', new URL(origin).port];
  const child = fork(RSPRESS, args, { cwd: folder, env, execArgv: [], silent: true });
  let output = '';
  const exited = once(child, 'exit');
  const whileRunning = (promise) =>
    Promise.race([
      promise,
      exited.then(() => Promise.reject(new Error(`rspress dev stopped:\n${output}`))),
    ]);
  await whileRunning(
    new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += stripVTControlCharacters(String(text));
          if (output.includes('built in')) resolve();
          else if (/build (failed|error)/i.test(output)) child.kill('SIGKILL');
        });
      }
    }),
  );
  return {
    origin,
    url,
    /** Sends the server's process a message, and gives its answer. */
    async ask(message) {
      child.send(message);
      return (await whileRunning(once(child, 'message')))[0];
    },
    async close() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
