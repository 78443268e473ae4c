import type { Unit } from './format.js';
import type { Passage, SearchablePage } from './types.js';

export type Field = 'heading' | 'title' | 'path' | 'parents' | 'description' | 'text' | 'code';

/** What is ranked: a section, or one stretch of a long one, so that no text file is large. */
export interface Draft {
  hit: Omit<Unit, 'text'>;
  blocks: Blocks;
  isContinued: boolean;
  /** What its scores are multiplied by. */
  weight: number;
  /** Texts are kept in pieces, since joining them would copy the whole site. */
  fields: Record<Field, string[]>;
}

/** A dated post tells of features as they once were, so the manual itself goes first. */
const DATED_WEIGHT = 0.7;

const MAX_CHARS = 3000;
// Cut at a space or a full stop where there is one, so that no word is cut.
const STRETCH = new RegExp(`.{1,${MAX_CHARS}}(?:$|[ 。，])|.{1,${MAX_CHARS}}`, 'gsu');

type Blocks = Passage['blocks'];

function stretchesOf(blocks: Blocks): Blocks[] {
  let last: Blocks = [];
  let room = MAX_CHARS;
  const stretches = [last];
  for (const { kind, text } of blocks) {
    for (const piece of text.replace(/\s{2,}|[^\S ]/g, ' ').match(STRETCH) ?? []) {
      if (piece.length > room && last.length) {
        last = [];
        room = MAX_CHARS;
        stretches.push(last);
      }
      last.push({ kind, text: piece.trim() });
      room -= piece.length;
    }
  }
  return stretches;
}

const textsOf = (blocks: Blocks) => blocks.map(({ text }) => text);

export const unitOf = ({ hit, blocks, isContinued, fields }: Draft): Unit => ({
  ...hit,
  text: (isContinued ? '…' : '') + (blocks.length ? textsOf(blocks) : fields.description).join(' '),
});

export function draftsOf(page: SearchablePage, codeBlocks: boolean): Draft[] {
  const { title, routePath } = page;
  const path = routePath.split('/').filter(Boolean).slice(-2);
  const weight = page.isDated ? DATED_WEIGHT : 1;
  return page.passages.flatMap(({ section, anchored, heading, parents, chars, blocks }) => {
    const description = heading ? '' : (page.description ?? '');
    const kept = blocks.filter(
      ({ kind, text }) => (codeBlocks || kind !== 'code') && (kind !== 'heading' || text !== title),
    );
    return stretchesOf(kept).map((stretch, index) => ({
      hit: {
        title,
        ...(heading && { heading }),
        routePath: anchored ? `${routePath}#${section}` : routePath,
        section,
        chars,
      },
      blocks: stretch,
      isContinued: index > 0,
      weight,
      fields: {
        heading: [heading || title],
        title: [heading && title],
        path,
        parents,
        description: [description],
        text: textsOf(stretch.filter(({ kind }) => kind !== 'code')),
        code: textsOf(stretch.filter(({ kind }) => kind === 'code')),
      },
    }));
  });
}
