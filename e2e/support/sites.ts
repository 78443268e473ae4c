import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/lib/process.mjs';
import { buildSite, SCRATCH, writeSite } from '../../scripts/lib/site.mjs';

export const SITES = path.join(SCRATCH, 'e2e');

/** Writes a site, as `writeSite` describes it, into a folder of its own. */
export function newSite(spec) {
  fs.mkdirSync(SITES, { recursive: true });
  const folder = fs.mkdtempSync(path.join(SITES, 'site-'));
  writeSite(folder, spec);
  return folder;
}

/** The output folder of a site, built once for all the tests that describe it alike. */
export async function built(spec) {
  const output = path.join(
    SITES,
    createHash('sha256').update(JSON.stringify(spec)).digest('hex').slice(0, 16),
  );
  if (!fs.existsSync(output)) {
    const fresh = await buildSite(newSite(spec));
    // Another worker may have been quicker.
    if (!fs.existsSync(output)) fs.renameSync(fresh, output);
  }
  return output;
}

const LOCALES = [
  { lang: 'en', label: 'English' },
  { lang: 'zh', label: '简体中文' },
];

const VERSIONED = {
  lang: 'en',
  locales: LOCALES,
  multiVersion: { default: 'v2', versions: ['v1', 'v2'] },
};

const fixture = (name) => path.join(root, 'e2e/fixtures', name);

/** Four pages in one language. Each has a marker word that starts with `mk`. */
export const small = { docs: fixture('small'), config: { title: 'Lantern' } };

export const smallWith = (config) => ({ ...small, config: { ...small.config, ...config } });

/** Two versions, two languages, and pages of every odd kind. */
export const handbook = {
  docs: fixture('handbook'),
  config: { title: 'Kiln', description: 'Firing pottery', ...VERSIONED },
  // Git, editors or file systems would tidy these.
  files: {
    'docs/v2/en/odd/two words.md': '# Two words\n\nA space in the name. mkspace\n',
    'docs/v2/en/odd/crème.md': '# Crème glaze\n\nAn accent in the name. mkaccent\n',
    'docs/v2/en/odd/half%20load.md': '# Half load\n\nAn escape in the name. mkescape\n',
    'docs/v2/en/odd/cone (old).md': '# Old cones\n\nBrackets in the name. mkbrackets\n',
    'docs/v2/en/odd/unix.md':
      '# Saved\n\n## Steps\n\nWait. mksaved\n\n```sh\n# wait\nkiln wait\n```\n',
    'docs/v2/en/odd/windows.md':
      '\uFEFF# Saved\r\n\r\n## Steps\r\n\r\nWait. mksaved\r\n\r\n```sh\r\n# wait\r\nkiln wait\r\n```\r\n',
    'docs/v2/en/odd/blank.md': '',
  },
};

/** A site from the `shared/sites` folder beside the checkout, which may be absent. */
function shared(name, config) {
  const folder = path.join(root, '../shared/sites', name);
  return {
    folder,
    isAbsent: !fs.existsSync(folder),
    spec: { docs: path.join(folder, 'docs'), config },
  };
}

export const awkward = shared('awkward', VERSIONED);

export const rspack = shared('rspack', {
  lang: 'en',
  locales: LOCALES,
  markdown: {
    link: { checkDeadLinks: false, checkAnchors: false },
    shiki: { fallbackLanguage: 'text' },
  },
});
