import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { serve } from '../../scripts/lib/serve.mjs';
import { RSPRESS, writeFiles } from '../../scripts/lib/site.mjs';
import { newSite } from './sites.js';

/** Starts `rspress dev` on a site of its own. `edit` writes files into it. */
export async function startDev(spec) {
  const folder = newSite(spec);
  const { origin, close } = await serve(folder);
  close();
  const env = { ...process.env, NODE_ENV: 'development', RSPRESS_PERSISTENT_CACHE: 'false' };
  const args = [RSPRESS, 'dev', '--host', '127.0.0.1', '--port', new URL(origin).port];
  const child = spawn(process.execPath, args, { cwd: folder, env });
  const exited = once(child, 'exit');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        if (output.includes('built in')) resolve(undefined);
      });
    }
    exited.then(() => reject(new Error(`rspress dev stopped:\n${output}`)));
  });
  return {
    folder,
    origin,
    url: (route = '/') => origin + (spec.config?.base ?? '/') + route.slice(1),
    edit: (files) => writeFiles(folder, files),
    async close() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
