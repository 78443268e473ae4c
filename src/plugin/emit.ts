import fs from 'node:fs';
import path from 'node:path';
import type { PageIndexInfo } from '@rspress/core';
import type { SearchablePage } from '../search/local/types.js';
import { DATA_FOLDER, pageFileName, visibleAmong } from '../shared/pages.js';
import { decode } from '../shared/text.js';
import { indexFiles, indexScopes, toSearchable } from './content/indexes.js';
import { outlineTexts, sourceTexts } from './content/page.js';
import type { Partials } from './content/partials.js';
import { fail } from './error.js';
import { realPages } from './optOuts.js';
import type { Build } from './types.js';

function folderWriter(folder: string) {
  fs.rmSync(folder, { recursive: true, force: true });
  let exists = false;
  return (name: string, text: string) => {
    if (!exists) fs.mkdirSync(folder, { recursive: true });
    exists = true;
    fs.writeFileSync(path.join(folder, name), text);
  };
}

const fileOf = ({ routePath }: PageIndexInfo) => routePath.replace(/\/$/, '/index');

/** Gives a test for the links that Rspress's Markdown has to these pages. */
function linksTo(pages: PageIndexInfo[], base = '/') {
  const folder = decode(base).slice(0, -1);
  // Rspress leaves the base out where the route starts with it.
  const paths = new Set(pages.flatMap((page) => [fileOf(page), folder + fileOf(page)]));
  return (link: string) => paths.has(decode(link).replace(/^https?:\/\/[^/]+|\.md$/g, ''));
}

function builtTexts(page: PageIndexInfo, { config }: Build, outDir: string) {
  const read = (ending: string) => {
    const file = path.join(outDir, fileOf(page) + ending);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
  };
  const generated = config.llms
    ? (read('.md') ??
      fail(
        `Rspress wrote no Markdown for ${page.routePath}. Check that nothing moves or deletes the output during the build.`,
      ))
    : undefined;
  return { generated, html: read('.html') };
}

/** Writes the page files and the search indexes, once Rspress has written its HTML and Markdown. */
export function emit(build: Build, partials: Partials, outDir: string, hash: string) {
  const { pages, settings } = build;
  const writePage = folderWriter(path.join(outDir, DATA_FOLDER, hash));
  const writeIndex = folderWriter(path.join(outDir, 'static', DATA_FOLDER, hash));
  const isRead = settings.tools.getPage || settings.tools.currentPage;
  if (!isRead && !settings.localSearch) return;

  const isVisible = visibleAmong(pages);
  const hidden = [...realPages(build)].filter((page) => !isVisible(page));
  const isHidden = linksTo(hidden, build.config.base);
  const searchable = new Map<PageIndexInfo, SearchablePage>();
  pages.forEach((page, index) => {
    if (!isVisible(page)) return;
    const outline = outlineTexts({
      ...sourceTexts(page, partials.of(page._filepath)),
      ...builtTexts(page, build, outDir),
      isHidden,
    });
    if (isRead) writePage(pageFileName(index), JSON.stringify(outline.file));
    searchable.set(page, toSearchable(page, outline));
  });
  for (const [name, members] of indexScopes(build, pages)) {
    const files = indexFiles(
      build,
      name,
      members.flatMap((page) => searchable.get(page) ?? []),
    );
    for (const [file, text] of files) writeIndex(file, text);
  }
}
