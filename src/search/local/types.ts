/** A section's own text, without that of its subsections: the unit that search ranks. */
export interface Passage {
  /** The id to pass to `rspress_get_page`. */
  section: string;
  /** Whether `section` is also a hash that the rendered page has. */
  anchored: boolean;
  /** Empty for a page's `_intro`, whose blocks hold the page's h1. */
  heading: string;
  /** The headings above it, outermost first, without the page's h1. */
  parents: string[];
  /** How long reading the section is, subsections included. */
  chars: number;
  blocks: { kind: 'heading' | 'text' | 'code'; text: string }[];
}

export interface SearchablePage {
  routePath: string;
  title: string;
  /** The description that the author wrote in frontmatter. */
  description?: string;
  /** Whether its frontmatter has a `date`, as that of a blog post does. */
  isDated?: boolean;
  passages: Passage[];
}

export interface LocalHit {
  title: string;
  heading?: string;
  routePath: string;
  section: string;
  chars: number;
  snippet: string;
}
