import MarkdownIt, { type StateInline } from 'markdown-it';

const TAG_START = /<[A-Za-z][\w.]*\s/y;

/** Reads a JSX tag whose props hold expressions, which an HTML tag cannot. */
function jsxTag(state: StateInline, silent: boolean): boolean {
  TAG_START.lastIndex = state.pos;
  if (!TAG_START.test(state.src)) return false;
  let braces = 0;
  for (let at = state.pos + 1; at < state.posMax; at++) {
    const character = state.src[at];
    if (character === '{') braces++;
    else if (character === '}') braces--;
    else if (!braces && character === '<') return false;
    else if (!braces && character === '>') {
      if (!silent) state.push('html_inline', '', 0).content = state.src.slice(state.pos, at + 1);
      state.pos = at + 1;
      return true;
    }
  }
  return false;
}

// In MDX a tag does not swallow the lines after it.
const mdx = new MarkdownIt({ html: true }).disable('html_block');
mdx.inline.ruler.after('html_inline', 'jsx_tag', jsxTag);

export const parsers = { md: new MarkdownIt({ html: true }), mdx };

export type Syntax = keyof typeof parsers;
