import type { LoadJson, Scope } from '../../shared/data.js';
import type { ToolSwitches } from '../../shared/settings.js';
import type { Catalog, Page } from './catalog.js';

/** Where the reader is. */
export interface Here extends Scope {
  /** The decoded path, without the base. */
  path: string;
  /** Absent on the 404 page, and on a page with `webMcp: false`. */
  page?: Page;
}

/** The site at the moment of a call: all that a tool may know of it. */
export interface Site {
  catalog: Catalog;
  here: Here;
  /** The tools that messages may point to. */
  has: ToolSwitches;
  loadPageFile: LoadJson;
}
