import siteData from 'virtual-site-data';
import { DATA_FOLDER } from '../shared/pages.js';
import { createLoader } from '../tools/loadJson.js';

// The folders are named after this bundle, so a tab never gets the data of another build.
const folder = `${DATA_FOLDER}/${__WEBMCP__.dev ? '' : `${__webpack_hash__}/`}`;

/** Page files lie beside the HTML, like Rspress's own Markdown files. */
export const loadPageFile = createLoader({
  folder: siteData.base + folder,
  what: "The page's text",
  isLive: __WEBMCP__.dev,
});

/** The index lies with the assets, like Rspress's own. */
export const loadIndexFile = createLoader({
  folder: (__WEBMCP__.dev ? siteData.base : `${__webpack_public_path__}static/`) + folder,
  what: 'The search index',
  isLive: __WEBMCP__.dev,
});

import.meta.webpackHot?.accept('virtual-site-data');
