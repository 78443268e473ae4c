import type { Token } from 'markdown-it';
import { parsers, type Syntax } from './parsers.js';

export interface Block {
  kind: 'heading' | 'text' | 'code';
  /** The offset of the block's first line. */
  start: number;
  /** Plain text, without markup. */
  text: string;
}

export interface Heading extends Block {
  kind: 'heading';
  depth: number;
  /** The id written as `{#id}`. */
  customId?: string;
  /** The text that Rspress makes the id from. */
  slugText: string;
  /** For a heading inside a quote or a list: where that container ends. */
  containerEnd?: number;
}

export interface ParsedMarkdown {
  blocks: Block[];
  headings: Heading[];
  /** Ascending offsets between blocks. */
  breaks: number[];
}

const CUSTOM_ID = /\s*\{#([^{}]*)\}/;
const CONTAINER_MARK = /^[ \t]*(?::{3,}[ \t]*\w*|\[!\w+\])/gm;
const INVISIBLE_HTML = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<[^<>]*>/gi;
const HTML_HEADING = /^\s*<h([1-6])\b([^<>]*)>(.*?)<\/h\1>/is;
const MDX_STATEMENT = /^(?:import|export)\s/;

function textOf(token: Token): string {
  if (token.type === 'text' || token.type === 'code_inline') return token.content;
  if (token.type === 'softbreak' || token.type === 'hardbreak') return '\n';
  return /^<br\b/i.test(token.content) ? ' ' : '';
}

/** What JSX elements wrap does not count towards a heading's id. */
function outsideElements(tokens: Token[]): Token[] {
  let open = 0;
  return tokens.filter(({ type, content }) => {
    if (type === 'html_inline' && !content.endsWith('/>')) open += content[1] === '/' ? -1 : 1;
    return open <= 0;
  });
}

function readHeading(children: Token[], syntax: Syntax) {
  const marked = children.findLast(
    ({ type, content }) => type === 'text' && CUSTOM_ID.test(content),
  );
  const plain = (tokens: Token[]) =>
    tokens
      .map((token) => (token === marked ? token.content.replace(CUSTOM_ID, '') : textOf(token)))
      .join('')
      .trim();
  return {
    text: plain(children).replace(/\s+/g, ' '),
    slugText: plain(syntax === 'mdx' ? outsideElements(children) : children),
    customId: marked?.content.match(CUSTOM_ID)?.[1],
  };
}

/** Finds the blocks of a page, with their offsets. Lines must end in `\n` alone. */
export function parseMarkdown(markdown: string, syntax: Syntax): ParsedMarkdown {
  const lineStarts = [0, ...Array.from(markdown.matchAll(/\n/g), ({ index }) => index + 1)];
  const offset = (line: number) => lineStarts[line] ?? markdown.length;
  const parser = parsers[syntax];
  const blocks: Block[] = [];
  const headings: Heading[] = [];
  const breaks = new Set<number>();
  let start = 0;
  let outerEnd = 0;
  let opener: Token | undefined;

  const visibleText = (html: string) => parser.utils.unescapeAll(html.replace(INVISIBLE_HTML, ' '));

  function addHeading({ level }: Token, depth: number, names: ReturnType<typeof readHeading>) {
    // Rspress gives a page without a title a bare `# ` line, which names nothing.
    if (!names.text && !names.customId) return;
    const containerEnd = level > 0 ? outerEnd : undefined;
    const heading: Heading = { kind: 'heading', start, depth, containerEnd, ...names };
    blocks.push(heading);
    headings.push(heading);
  }

  for (const token of parser.parse(markdown, {})) {
    if (token.map) {
      start = offset(token.map[0]);
      if (token.level === 0) outerEnd = offset(token.map[1]);
      // A table's rows are one block: without its head, the rest cannot be read.
      if (!/^t(?:head|body|r)_open$/.test(token.type)) breaks.add(start);
    }
    if (token.type === 'fence' || token.type === 'code_block') {
      const title = token.info.match(/\btitle=(["'])(.*?)\1/)?.[2];
      blocks.push({
        kind: 'code',
        start,
        text: title ? `${title}\n${token.content}` : token.content,
      });
    } else if (token.type === 'html_block') {
      const [tag = '', depth, attributes = '', inner = ''] =
        token.content.match(HTML_HEADING) ?? [];
      const customId = attributes.match(/\sid=["']([^"']+)/)?.[1];
      const text = visibleText(inner).replace(/\s+/g, ' ').trim();
      // Rspress gives a heading in HTML no id but its own.
      if (customId) addHeading(token, Number(depth), { text, slugText: text, customId });
      const rest = customId ? token.content.slice(tag.length) : token.content;
      blocks.push({ kind: 'text', start, text: visibleText(rest) });
    } else if (token.children && opener?.type === 'heading_open') {
      addHeading(opener, Number(opener.tag[1]), readHeading(token.children, syntax));
    } else if (token.children && !(syntax === 'mdx' && MDX_STATEMENT.test(token.content))) {
      const text = token.children.map(textOf).join('').replace(CONTAINER_MARK, '');
      blocks.push({ kind: 'text', start, text });
    }
    opener = token;
  }
  return { blocks, headings, breaks: [...breaks] };
}
