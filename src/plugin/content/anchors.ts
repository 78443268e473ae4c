import { diffArrays } from 'diff';
import { decodeHTML } from 'entities';
import GithubSlugger, { slug } from 'github-slugger';
import { bare } from '../../shared/text.js';
import type { Heading } from './markdown.js';

/** A heading that has an id in the rendered page. */
export interface Anchor {
  id: string;
  depth: number;
  text: string;
}

const HTML_HEADING = /<h([1-6])\b[^<>]*?\sid="([^"]+)"[^<>]*>([\s\S]*?)<\/h\1>/g;

/** Reads the ids from a built page. React writes the HTML, so its form is regular. */
export const anchorsInHtml = (html: string): Anchor[] =>
  Array.from(html.matchAll(HTML_HEADING), ([, depth, id = '', inner = '']) => ({
    id: decodeHTML(id),
    depth: Number(depth),
    text: decodeHTML(inner.replace(/<[^<>]*>/g, '')),
  }));

/**
 * Works the ids out by Rspress's rule, where there is no built page. Rspress numbers repeats
 * file by file, so with partials inlined a repeat's number is unknown and it gets no anchor.
 */
export function anchorsInSource(headings: Heading[], hasPartials: boolean): Anchor[] {
  const slugger = new GithubSlugger();
  return headings.map(({ customId, slugText, depth }) => ({
    id: customId ?? (hasPartials ? slug(slugText) : slugger.slug(slugText)),
    depth,
    text: slugText,
  }));
}

interface Keyed<TItem> {
  item: TItem;
  key: string;
}

/** Whether `whole` is `part` with something added, as a badge adds to a heading. */
function isWithin(part: string, whole: string): boolean {
  let matched = 0;
  for (let at = 0; at < whole.length; at++) if (whole[at] === part[matched]) matched++;
  return matched === part.length;
}

const LIKENESSES: ((heading: string, anchor: string) => boolean)[] = [
  (heading, anchor) => heading === anchor,
  (heading, anchor) => isWithin(anchor, heading) || isWithin(heading, anchor),
];

/**
 * Pairs headings with anchors, keeping their order. Components add headings to one side or the
 * other, so position alone would be wrong.
 */
export function pairAnchors(headings: Heading[], anchors: Anchor[]): Map<Heading, Anchor> {
  const pairs = new Map<Heading, Anchor>();
  const keyed = <TItem extends Heading | Anchor>(items: TItem[]) =>
    items.map((item) => ({ item, key: `${item.depth}#${bare(item.text)}` }));

  function pair(left: Keyed<Heading>[], right: Keyed<Anchor>[], pass: number) {
    const comparator = LIKENESSES[pass];
    if (!comparator || !left.length || !right.length) return;
    const keys = (side: Keyed<unknown>[]) => side.map(({ key }) => key);
    let [leftAt, rightAt, leftGap, rightGap] = [0, 0, 0, 0];
    const pairGap = () =>
      pair(left.slice(leftGap, leftAt), right.slice(rightGap, rightAt), pass + 1);
    for (const { added, removed, count } of diffArrays(keys(left), keys(right), { comparator })) {
      if (removed) leftAt += count;
      else if (added) rightAt += count;
      else {
        pairGap();
        for (let step = 0; step < count; step++) {
          const [heading, anchor] = [left[leftAt++], right[rightAt++]];
          if (heading && anchor) pairs.set(heading.item, anchor.item);
        }
        [leftGap, rightGap] = [leftAt, rightAt];
      }
    }
    pairGap();
  }

  pair(keyed(headings), keyed(anchors), 0);
  return pairs;
}
