import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/lib/process.mjs';
import { buildSite, SCRATCH, writeSite } from '../../scripts/lib/site.mjs';
import { inTurn, SIDES, slowRounds } from '../lib/samples.mjs';
import { describeSite } from './describe.mjs';
import { filesUnder } from './pages.mjs';

const PROBE = new URL('../lib/probe.mjs', import.meta.url).href;
const USAGE_FILE = 'usage.json';
const RECORD_FILE = 'record.json';

function configSource({ config, globalComponent }, side, folder) {
  const globalUIComponents = globalComponent ? [path.join(folder, globalComponent)] : [];
  const plugin =
    side === 'plugin' ? "await loadPlugin(() => import('@rspress/plugin-webmcp'))" : '';
  return `import { loadPlugin, reportUsage } from ${JSON.stringify(PROBE)};
reportUsage(${JSON.stringify(path.join(folder, USAGE_FILE))});
export default { ...${JSON.stringify({ ...config, globalUIComponents })}, plugins: [${plugin}] };
`;
}

/** Writes one side's sources, and gives a digest of all that its build depends on. */
function writeSide(spec, side, folder) {
  const docs = path.join(folder, 'docs');
  fs.rmSync(docs, { recursive: true, force: true });
  const files = {
    ...spec.files,
    ...spec.filesOf?.(side),
    'rspress.config.mjs': configSource(spec, side, folder),
  };
  writeSite(folder, { docs: spec.docs, files });
  const hash = createHash('sha256').update(JSON.stringify(files));
  hash.update(fs.readFileSync(path.join(root, 'package-lock.json')));
  for (const input of side === 'plugin' ? [docs, path.join(root, 'dist')] : [docs]) {
    for (const name of filesUnder(input)) {
      hash.update(name).update(fs.readFileSync(path.join(input, name)));
    }
  }
  return hash.digest('hex');
}

function readJson(folder, name) {
  const file = path.join(folder, name);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** Builds a site with the plugin and without it, by turns, and keeps what each build cost. */
export async function buildBothSides(spec, { reuse, builds, isTimed }) {
  const key = spec.key ?? spec.name.toLowerCase().replace(/\W+/g, '-');
  const sides = {};
  for (const side of SIDES) {
    const folder = path.join(SCRATCH, 'bench', key, side);
    const digest = writeSide(spec, side, folder);
    const record = readJson(folder, RECORD_FILE);
    const output = path.join(folder, 'doc_build');
    const isReused = reuse && record?.digest === digest && fs.existsSync(output);
    sides[side] = { folder, output, digest, isReused, usages: isReused ? record.usages : [] };
  }
  for (const round of slowRounds(isTimed ? builds : 1, 45)) {
    for (const side of inTurn(SIDES, round).filter((side) => !sides[side].isReused)) {
      const { folder, output, digest, usages } = sides[side];
      console.error(`${spec.name}: building ${side === 'plugin' ? 'with' : 'without'} the plugin`);
      for (const stale of [path.join(folder, RECORD_FILE), output]) {
        fs.rmSync(stale, { recursive: true, force: true });
      }
      await buildSite(folder);
      usages.push(readJson(folder, USAGE_FILE));
      fs.writeFileSync(path.join(folder, RECORD_FILE), JSON.stringify({ digest, usages }));
    }
  }
  return describeSite(spec, sides);
}
