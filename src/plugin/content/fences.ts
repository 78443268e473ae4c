const FENCE_LINE = /^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,})([^`\n]*)$/gm;

/**
 * Where a component in a list item renders code, Rspress indents only the opening fence, and the
 * closing one would open a block that never ends. This moves such an opener out to its closer.
 * No line changes its length, so offsets in the result hold for the original.
 */
export function alignFences(markdown: string): string {
  const pieces: string[] = [];
  let copied = 0;
  let opener: RegExpExecArray | undefined;
  for (const fence of markdown.matchAll(FENCE_LINE)) {
    if (!opener) {
      opener = fence;
      continue;
    }
    const [line, openIndent = '', openMarks = '', info] = opener;
    const [, indent = '', marks = '', rest = ''] = fence;
    if (rest.trim() || marks.length < openMarks.length || indent.length > openIndent.length)
      continue;
    if (indent.length < openIndent.length) {
      pieces.push(markdown.slice(copied, opener.index));
      pieces.push(`${indent}${openMarks}${info}`.padEnd(line.length));
      copied = opener.index + line.length;
    }
    opener = undefined;
  }
  return pieces.join('') + markdown.slice(copied);
}
