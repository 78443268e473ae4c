import GithubSlugger from 'github-slugger';
import type { Passage } from '../../search/local/types.js';
import { INTRO, type PageFile, type Section } from '../../shared/data.js';
import { type Anchor, pairAnchors } from './anchors.js';
import type { Block, Heading, ParsedMarkdown } from './markdown.js';

/** A page cut into sections, once, for both reading and search. */
export interface Outline {
  file: PageFile;
  passages: Passage[];
}

interface Node {
  section: Section;
  heading: Heading;
  /** Whether the rendered page scrolls to this heading for its id. */
  anchored: boolean;
}

function nodesOf(headings: Heading[], anchors: Anchor[], length: number): Node[] {
  const paired = pairAnchors(headings, anchors);
  // A browser goes to the first element with an id, so only that one owns it.
  const owners = new Map(anchors.toReversed().map((anchor) => [anchor.id, anchor]));
  const spareIds = new GithubSlugger();
  for (const id of [INTRO, ...owners.keys()]) spareIds.occurrences[id] = 0;

  const open: Node[] = [];
  return headings.map((heading) => {
    const { start, depth, containerEnd } = heading;
    for (let last = open.at(-1); last; last = open.at(-1)) {
      const { section } = last;
      // A heading in a quote or a list ends only what began in that container.
      const isEnded = section.depth >= depth && (!containerEnd || last.heading.containerEnd);
      if (section.end > start && !isEnded) break;
      section.end = Math.min(section.end, start);
      open.pop();
    }
    const anchor = paired.get(heading);
    const anchored = !!anchor?.id && anchor.id !== INTRO && owners.get(anchor.id) === anchor;
    const id = anchored
      ? anchor.id
      : spareIds.slug(heading.customId ?? heading.text) || spareIds.slug('section');
    const section = { id, title: heading.text, depth, start, end: containerEnd ?? length };
    const node = { section, heading, anchored };
    open.push(node);
    return node;
  });
}

function passagesOf(blocks: Block[], intro: Section, subheadings: Node[]): Passage[] {
  const passageOf = (section: Section, anchored: boolean, parents: string[]): Passage => ({
    section: section.id,
    anchored,
    heading: section === intro ? '' : section.title,
    parents,
    chars: section.end - section.start,
    blocks: [],
  });
  const opening = passageOf(intro, false, []);
  const passages = [opening];
  const nodes = new Map<Block, Node>(subheadings.map((node) => [node.heading, node]));
  const open: { section: Section; passage: Passage }[] = [];

  for (const block of blocks) {
    while ((open.at(-1)?.section.end ?? Infinity) <= block.start) open.pop();
    const node = nodes.get(block);
    // A hit must link to its text, so a heading without an anchor is found through its parent.
    if (node && (node.anchored || !open.length)) {
      const parents = open.map(({ section }) => section.title);
      const passage = passageOf(node.section, node.anchored, parents);
      passages.push(passage);
      open.push({ section: node.section, passage });
    } else if (block.text.trim()) {
      (open.at(-1)?.passage ?? opening).blocks.push({ kind: block.kind, text: block.text.trim() });
    }
  }
  return passages;
}

/** Cuts a page into sections, with the ids that `anchors` gives their headings. */
export function outlinePage(markdown: string, parsed: ParsedMarkdown, anchors: Anchor[]): Outline {
  const nodes = nodesOf(parsed.headings, anchors, markdown.length);
  const title =
    nodes[0]?.section.depth === 1 && !nodes[0].heading.containerEnd ? nodes[0] : undefined;
  const subheadings = nodes.filter((node) => node !== title);
  const introEnd = subheadings.find(({ heading }) => !heading.containerEnd)?.section.start;
  const intro = {
    id: INTRO,
    title: title?.section.title ?? '',
    depth: 1,
    start: 0,
    end: introEnd ?? markdown.length,
  };
  return {
    file: {
      markdown,
      sections: [intro, ...nodes.map(({ section }) => section)],
      breaks: parsed.breaks,
    },
    passages: passagesOf(parsed.blocks, intro, subheadings),
  };
}
