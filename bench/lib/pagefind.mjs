import fs from 'node:fs';
import path from 'node:path';
import * as pagefind from 'pagefind';

function checked({ errors, ...rest }) {
  if (errors.length) throw new Error(`Pagefind failed: ${errors.join('\n')}`);
  return rest;
}

/** Indexes a built site once, as a careful user would: each page's content, without the menus. */
export async function addPagefind(output) {
  const outputPath = path.join(output, 'pagefind');
  if (fs.existsSync(path.join(outputPath, 'pagefind-entry.json'))) return;
  try {
    const { index } = checked(
      await pagefind.createIndex({
        rootSelector: 'html',
        excludeSelectors: [
          '.rp-header-anchor',
          'header',
          'aside',
          'footer',
          '.rp-doc-layout__menu',
        ],
      }),
    );
    checked(await index.addDirectory({ path: output }));
    checked(await index.writeFiles({ outputPath }));
  } finally {
    await pagefind.close();
  }
}
