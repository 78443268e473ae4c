import { serveDev } from '../../scripts/lib/dev.mjs';
import { writeFiles } from '../../scripts/lib/site.mjs';
import { newSite } from './sites.js';

/** Starts `rspress dev` on a site of its own. `edit` writes files into it. */
export async function startDev(spec) {
  const folder = newSite(spec);
  const server = await serveDev(folder, { base: spec.config?.base });
  return { ...server, folder, edit: (files) => writeFiles(folder, files) };
}
