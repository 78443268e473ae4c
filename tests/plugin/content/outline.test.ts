import { expect, test } from 'vitest';
import { outline } from '../../support/site.js';

const idsOf = ({ file }) => file.sections.map(({ id }) => id);
const hitsOf = ({ passages }) =>
  passages.map(({ section, anchored }) => (anchored ? `#${section}` : section));
const textOf = ({ file }, id) => {
  const { start, end } = file.sections.find((section) => section.id === id);
  return file.markdown.slice(start, end);
};

test("ids follow Rspress's rule", () => {
  const page = outline(
    'Title\n===\n## A & `b<T>`\n## [Link](/x) *it*\n## 🚀 Go\n## Same\n## Same\n## Own {#mine}\n###### 安装（可选）\n',
  );
  expect(idsOf(page)).toEqual([
    '_intro',
    'title',
    'a--bt',
    'link-it',
    '-go',
    'same',
    'same-1',
    'mine',
    '安装可选',
  ]);
});

test.each([
  ['indents only the opener', '1. Run:\n\n   ```sh\n# no\n```\n'],
  ['quotes only the opener', '> ```sh\n# no\n```\n'],
  ['opens on the line of the marker', '- ```sh\n# no\n```\n'],
  ['indents all of it', '- Run:\n\n  ```sh\n  # no\n  ```\n'],
  ['nests fences', '````md\n  ```sh\n# no\n```\n````\n'],
])('sections go on after generated code that %s', (_, code) => {
  const generated = `# T\n\n${code}\n## Next\n\nText.\n`;
  const page = outline('# T\n\n## Next\n', { generated });
  expect([idsOf(page), page.file.markdown]).toEqual([['_intro', 't', 'next'], generated]);
});

test('headings in code and comments are not sections', () => {
  expect(
    idsOf(
      outline('# T\n\n````md\n```\n## No\n```\n````\n\n<!--\n## No\n-->\n\n    ## No\n\n## Yes\n'),
    ),
  ).toEqual(['_intro', 't', 'yes']);
});

test('a heading in a quote ends with the quote, and ends nothing outside it', () => {
  const page = outline('# T\n\n## Outer\n\n> ## Inner\n> in\n\nafter\n\n## Next\n');
  expect(textOf(page, 'inner')).toBe('> ## Inner\n> in\n');
  expect(textOf(page, 'outer')).toContain('after');
  expect(page.passages[1].blocks).toEqual([{ kind: 'text', text: 'after' }]);
});

test('a second h1 is a section, and ends the intro', () => {
  const page = outline('# One\n\nfirst\n\n# Two\n\nsecond\n');
  expect([textOf(page, '_intro'), hitsOf(page)]).toEqual([
    '# One\n\nfirst\n\n',
    ['_intro', '#two'],
  ]);
});

test('a BOM and other line ends change nothing', () => {
  const clean = '# T\n\n## A\n\n```\ncode\n```\n';
  for (const end of ['\r\n', '\r'])
    expect(outline(`\uFEFF${clean.replaceAll('\n', end)}`)).toEqual(outline(clean));
});

test('MDX source gives its text without statements, tags or comments', () => {
  const source =
    "import { Tab } from 'x';\n\n# T\n\n{/* secret */}\n\n<Tab>\n    ## Fast <Badge>new</Badge>\n    Inside.\n</Tab>\n\n## Slow <Since version={{ major: 2 }} />\n";
  const page = outline(source, { isMdx: true });
  expect(hitsOf(page)).toEqual(['_intro', '#fast', '#slow']);
  expect(page.passages.flatMap(({ blocks }) => blocks.map(({ text }) => text))).toEqual([
    'T',
    'Inside.',
  ]);
});

test('generated Markdown takes the ids of the source, past headings that components add', () => {
  const page = outline('# T\n\n<Extra />\n\n## Fast <Badge text="new" /> mode\n\n## Options\n', {
    isMdx: true,
    generated:
      '> For AI agents: the index is at /llms.txt.\n\n# T\n\n## Added\n\n## Fast new mode\n\n## Options\n',
  });
  expect(page.file.markdown).toMatch(/^# T/);
  expect(hitsOf(page)).toEqual(['_intro', 'added', '#fast--mode', '#options']);
});

test('the built page decides the ids, and a repeated id belongs to its first heading', () => {
  const heading = (depth, id, text) =>
    `<h${depth} class="x" id="${id}"><a href="#${id}">#</a>${text}</h${depth}>`;
  const page = outline('', {
    generated: '# T\n\n## Q&A\n\n### Notes\n\nown\n\n## Shared\n\n### Notes\n\npartial\n',
    html:
      heading(1, 't', 'T') +
      heading(2, 'q&amp;a', 'Q&amp;A') +
      heading(3, 'notes', 'Notes') +
      heading(2, 'shared', 'Shared') +
      heading(3, 'notes', 'Notes'),
  });
  expect(idsOf(page)).toEqual(['_intro', 't', 'q&a', 'notes', 'shared', 'notes-1']);
  expect(hitsOf(page)).toEqual(['_intro', '#q&a', '#notes', '#shared']);
  expect(page.passages.at(-1).blocks.at(-1).text).toBe('partial');
});
