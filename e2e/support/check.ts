import fs from 'node:fs';
import path from 'node:path';
import { ALL_TOOLS, expect, hitsOf } from './test.js';

/** Uses each of the six tools on the `small` site. `ending` is what a page's address ends in. */
export async function expectWorkingTools(agent, host, { ending = '' } = {}) {
  expect(await agent.names()).toEqual(ALL_TOOLS);
  const [hit] = hitsOf(await agent.search('how to cut the charred end'));
  expect(hit).toMatchObject({ routePath: '/guide/wick#trimming', section: 'trimming' });
  const url = host.url(`/guide/wick${ending}#trimming`);
  const read = await agent.read(hit.routePath, { section: hit.section });
  expect(read).toMatchObject({ url, totalChars: hit.chars });
  expect(read.markdown).toContain('mktrim');
  expect(await agent.navigate(url)).toMatchObject({ url, routePath: hit.routePath });
  expect((await agent.readCurrent()).markdown).toContain('mkreplace');
  expect(await agent.siteInfo()).toMatchObject({ routePath: '/guide/wick' });
  expect((await agent.list({ query: 'oil' })).pages).toContainEqual(
    expect.objectContaining({ routePath: '/guide/oil' }),
  );

  const { markdown } = await agent.read('/guide/');
  const links = Array.from(markdown.matchAll(/\]\((.+?)\)/g), ([, link]) => agent.read(link));
  expect((await Promise.all(links)).map(({ title }) => title)).toEqual(['The wick', 'The oil']);
}

/** The text of every file of a built site whose path matches. */
export const textOfFiles = (folder, pattern = /./) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name) && fs.statSync(path.join(folder, name)).isFile())
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('\n');
