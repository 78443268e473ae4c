import { handbook } from './support/sites.js';
import { ALL_TOOLS, expect, failure, hitsOf, test } from './support/test.js';

test('the six tools are registered once, wherever the reader goes', async ({
  open,
  agent,
  registrations,
  log,
}) => {
  await open(handbook);
  for (const route of ['/zh/guide/firing', '/v1/guide/bellows', '/guide/cracked', '/guide/']) {
    await agent.navigate(route);
    expect(await agent.names()).toEqual(ALL_TOOLS);
  }
  expect(await registrations()).toEqual(ALL_TOOLS);
  expect(log.thrown).toEqual([]);
});

test('site info describes where the reader is', async ({ open, agent }) => {
  const { origin } = await open(handbook, '/guide/loading');
  expect(await agent.siteInfo()).toEqual({
    title: 'Kiln',
    description: 'Firing pottery',
    origin,
    base: '/',
    lang: 'en',
    version: 'v2',
    locales: handbook.config.locales,
    versions: ['v1', 'v2'],
    defaultVersion: 'v2',
    routePath: '/guide/loading',
    nav: [
      { title: 'Guide', routePath: '/guide/' },
      { title: 'More', items: [{ title: 'Clay shop', url: 'https://shop.example/clay' }] },
    ],
    sidebar: [
      { title: 'Guide', routePath: '/guide/' },
      { title: 'Loading', routePath: '/guide/loading' },
      { title: 'Cone chart', url: 'https://shop.example/cones' },
      { title: 'Firing', routePath: '/guide/firing' },
      { title: 'Glazes', routePath: '/guide/glazes' },
      { title: 'Named by the sidebar', routePath: '/guide/untitled' },
      { title: 'Small print', routePath: '/guide/unlisted-in-search' },
      { title: 'Cracked', routePath: '/guide/cracked' },
    ],
  });
  await agent.navigate('/v1/zh/');
  expect(await agent.siteInfo()).toMatchObject({ lang: 'zh', version: 'v1', routePath: '/v1/zh/' });
});

test('the page list is in reading order, for the language on screen', async ({ open, agent }) => {
  await open(handbook);
  expect(await agent.list({ limit: 3 })).toMatchObject({
    pages: [
      { title: 'Kiln handbook', routePath: '/' },
      { title: 'Guide', routePath: '/guide/' },
      { title: 'Loading', routePath: '/guide/loading', description: 'Where each pot goes' },
    ],
    offset: 0,
    nextOffset: 3,
  });
  expect((await agent.list({ query: 'bisque' })).pages).toMatchObject([
    { routePath: '/guide/firing' },
  ]);
  await agent.navigate('/zh/');
  expect((await agent.list()).pages.map(({ routePath }) => routePath)).toEqual([
    '/zh/',
    '/zh/guide/firing',
  ]);
});

test('a page with webMcp: false is unknown to every tool', async ({ open, agent }) => {
  await open(handbook, '/guide/private');
  for (const result of [
    await agent.readCurrent(),
    await agent.read('/guide/private'),
    await agent.navigate('/guide/private'),
  ]) {
    expect(result).toMatchObject(failure('not_found'));
    expect(result.suggestions).not.toContain('/guide/private');
  }
  expect(hitsOf(await agent.search('Staff rota'))).toEqual([]);
  expect(JSON.stringify([await agent.siteInfo(), await agent.list()])).not.toMatch(/private|rota/i);
});

test('every link in every result works as an input', async ({ open, agent }) => {
  const site = {
    ...handbook,
    config: { ...handbook.config, base: '/manual/', siteOrigin: 'https://kiln.example' },
  };
  await open(site);
  const links = new Set();
  function collect(value, key) {
    if (key === 'markdown') {
      for (const [, angled, plain] of value.matchAll(/\]\((?:<([^>]+)>|((?:\\.|[^)\s])+))\)/g))
        links.add(angled ?? plain);
    } else if (typeof value === 'string' && ['routePath', 'url', 'alternates'].includes(key))
      links.add(value);
    else if (Array.isArray(value)) for (const item of value) collect(item, key);
    else if (value && typeof value === 'object')
      for (const [name, item] of Object.entries(value)) collect(item, name);
  }
  collect(await agent.siteInfo());
  collect(await agent.search('firing', { limit: 20 }));
  const listed = [];
  for (const version of ['v1', 'v2']) {
    for (const lang of ['en', 'zh']) listed.push(...(await agent.list({ lang, version })).pages);
  }
  collect(listed);

  const reached = new Set();
  for (const link of links) {
    if (link.startsWith('https://shop.example')) continue;
    const page = await agent.read(link);
    expect(page, link).toHaveProperty('markdown');
    collect(page);
    if (reached.has(page.routePath)) continue;
    reached.add(page.routePath);
    const shown = await agent.navigate(link);
    expect(shown.code ?? shown.page.title, link).toBe(
      page.title === 'Cracked' ? 'failed' : page.title,
    );
    collect(shown);
  }
  expect([...reached].sort()).toEqual(listed.map(({ routePath }) => routePath).sort());
  expect(
    [...links].filter((link) => link.startsWith('https://kiln.example/manual/odd/')),
  ).toHaveLength(5);
});
