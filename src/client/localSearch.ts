import * as hooks from 'virtual-search-hooks';
import { createLocalSearch } from '../tools/localSearch.js';
import { loadIndexFile } from './data.js';

export const localSearch = createLocalSearch({
  load: loadIndexFile,
  getHooks: () => ({ ...hooks }),
  byVersion: __WEBMCP__.searchByVersion,
});

import.meta.webpackHot?.accept('virtual-search-hooks');
