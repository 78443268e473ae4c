import fs from 'node:fs';
import { SITES } from './sites.js';

/** Builds are shared within a run, never between runs. */
export default function setup() {
  fs.rmSync(SITES, { recursive: true, force: true });
}
