import { expectWorkingTools } from '../support/check.js';
import { small, smallWith } from '../support/sites.js';
import { expect, hitsOf, test } from '../support/test.js';

test('no static HTML, with llms as an object', async ({ open, agent }) => {
  const host = await open(smallWith({ ssg: false, llms: { remarkSplitMdxOptions: {} } }));
  await expectWorkingTools(agent, host);
});

const THEME = `
import { Content } from '@rspress/core/runtime';
export * from '@rspress/core/theme-original';
export const Layout = () => <main><Content /></main>;
`;

/** The other plugin adds a page, and turns Rspress's own tools back on. */
const config = (order) => `
import { pluginWebMcp } from '@rspress/plugin-webmcp';
const other = {
  name: 'other',
  config: (config) => ({ ...config, webMcp: true }),
  addPages: () => [{ routePath: '/added', content: '# Added\\n\\n## Spare parts\\n\\nFrom a plugin. mkadded' }],
};
export default { plugins: [${order}] };
`;

const files = {
  'docs/drawn.tsx': 'export default () => <><h2 id="flame">Flame</h2><p>In code. mkdrawn</p></>;',
  'docs/bare.md': '---\nnavbar: false\nglobalUIComponents: false\n---\n# Bare\n\n## Only\n\nmkbare',
  'docs/blank.md': '---\npageType: blank\n---\n# Blank\n\nmkblank',
};

for (const [name, more] of Object.entries({
  'first in plugins': { 'rspress.config.mjs': config('pluginWebMcp(), other') },
  'last in plugins, under a theme with its own Layout': {
    'rspress.config.mjs': config('other, pluginWebMcp()'),
    'theme/index.tsx': THEME,
  },
})) {
  test(`pages of every source, with the plugin ${name}`, async ({ open, agent, log }) => {
    const host = await open({ ...small, files: { ...files, ...more } }, '/bare');
    for (const [word, routePath, headings] of [
      ['mkadded', '/added#spare-parts', ['Spare parts']],
      ['mkdrawn', '/drawn#flame', ['Flame']],
      ['mkbare', '/bare#only', ['Only']],
      ['mkblank', '/blank', []],
    ]) {
      expect(hitsOf(await agent.search(word))).toMatchObject([{ routePath }]);
      const shown = await agent.navigate(routePath);
      expect([shown.missingSection, shown.sections.map(({ title }) => title)]).toEqual([
        undefined,
        headings,
      ]);
      expect(await agent.readCurrent()).toMatchObject({
        title: expect.stringMatching(/./),
        markdown: expect.stringContaining(word),
      });
    }
    await expectWorkingTools(agent, host);
    expect([log.thrown, log.messages.filter((text) => /hydrat/i.test(text))]).toEqual([[], []]);
  });
}
