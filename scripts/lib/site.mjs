import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { root } from './process.mjs';

export const RSPRESS = path.join(root, 'node_modules/@rspress/core/bin/rspress.js');

/** Sites made here find Rspress and the plugin through the checkout. */
export const SCRATCH = path.join(root, '.cache');

/** Unlike `fs.cpSync`, it leaves the copies of read-only files writable. */
function copyFolder(from, to) {
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from)) {
    const [source, target] = [path.join(from, name), path.join(to, name)];
    if (['node_modules', 'doc_build', '.git', '.cache'].includes(name)) continue;
    const stats = fs.statSync(source, { throwIfNoEntry: false });
    if (stats?.isDirectory()) copyFolder(source, target);
    else if (stats) fs.writeFileSync(target, fs.readFileSync(source));
  }
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/**
 * Writes a site into `folder`.
 * - `docs`: a folder to copy as its pages.
 * - `files`: more files by path, which may replace `rspress.config.mjs`.
 * - `config`: its Rspress config, as JSON.
 * - `options`: those of the plugin, or `false` for a site without it.
 */
export function writeSite(folder, { docs, files = {}, config = {}, options = {} }) {
  if (docs) copyFolder(docs, path.join(folder, 'docs'));
  const plugins = options ? `pluginWebMcp(${JSON.stringify(options)})` : '';
  const source = `import { pluginWebMcp } from '@rspress/plugin-webmcp';
export default { ...${JSON.stringify(config)}, plugins: [${plugins}] };
`;
  writeFiles(folder, { 'rspress.config.mjs': source, ...files });
}

/** Runs `rspress build` and gives the output folder. A failure's message holds what it printed. */
export async function buildSite(folder, { cache = false, rspress = RSPRESS } = {}) {
  const env = { ...process.env, NODE_ENV: 'production', RSPRESS_PERSISTENT_CACHE: String(cache) };
  await promisify(execFile)(process.execPath, [rspress, 'build'], {
    cwd: folder,
    env,
    maxBuffer: 2 ** 26,
  }).catch(({ stdout, stderr }) =>
    Promise.reject(new Error(`rspress build failed:\n${stdout}${stderr}`)),
  );
  return path.join(folder, 'doc_build');
}

const isLanguage = (name) =>
  /^[a-z]{2}(?:-[A-Za-z]{2,4})?$/.test(name) &&
  !!new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(name);

/** A config for any folder of Markdown: its versions and languages come from its top folders. */
export function guessConfig(docs) {
  const foldersIn = (folder, isWanted) => {
    const entries = fs
      .readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => name !== 'public');
    const names = entries
      .filter((entry) => entry.isDirectory() && entry.name[0] !== '.')
      .map(({ name }) => name);
    return names.every(isWanted) && !entries.some(({ name }) => /\.mdx?$/.test(name)) ? names : [];
  };
  const versions = foldersIn(docs, (name) => /^v\d/.test(name));
  const langs = foldersIn(path.join(docs, versions.at(-1) ?? ''), isLanguage);
  return {
    title: 'Docs',
    ...(versions.length && { multiVersion: { default: versions.at(-1), versions } }),
    ...(langs.length && {
      lang: langs.includes('en') ? 'en' : langs[0],
      locales: langs.map((lang) => ({ lang, label: lang })),
    }),
    markdown: {
      link: { checkDeadLinks: false, checkAnchors: false },
      image: { checkDeadImages: false },
      shiki: { fallbackLanguage: 'text' },
    },
  };
}
