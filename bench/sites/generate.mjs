import { createWords } from './words.mjs';

const SEED = 20_240_229;
const QUERIES = 100;
const GROUP_PAGES = 20;
/** Each area has a sidebar of its own. The first is a large reference. */
const FIRST_AREA_PAGES = 400;
const AREA_PAGES = 100;
const NAV_ITEMS = 10;

const capital = (text) => text[0].toUpperCase() + text.slice(1);

function makePage({ random, between, pick, times, word, term }) {
  // A page keeps coming back to the few terms that it is about.
  const topic = times(4, term);
  const sentence = () =>
    `${capital(times(between(7, 16), () => (random() < 0.1 ? pick(topic) : word())).join(' '))}.`;
  const paragraph = () => times(between(2, 5), sentence).join(' ');
  const option = () => `${pick(topic)}.${term()}${capital(term())}`;
  const title = capital(`${topic[0]} ${topic[1]}`);
  const headings = new Set(times(between(2, 5), () => `${pick(topic)} ${term()}`));
  const sections = [...headings].map((heading) => ({
    heading,
    text: random() < 0.3 ? `${paragraph()} Set \`${option()}\`.` : paragraph(),
  }));
  const blocks = [
    `# ${title}`,
    sentence(),
    ...sections.flatMap(({ heading, text }) => [`## ${capital(heading)}`, text]),
    ...(random() < 0.1 ? [`\`\`\`js\n${option()}({ ${term()}: true });\n\`\`\``] : []),
  ];
  return { slug: `${topic[0]}-${topic[1]}`, sections, markdown: `${blocks.join('\n\n')}\n` };
}

/** By turns: a heading, keywords from the text, and a question. */
function makeQuery({ pick }, { route, sections }, at) {
  const { heading, text } = pick(sections);
  const fromText = () => pick(text.toLowerCase().match(/[a-z]{4,}/g) ?? [heading]);
  const last = heading.split(' ')[1];
  const query = [
    heading,
    `${last} ${fromText()} ${fromText()}`,
    `How do I use ${heading} with ${fromText()}?`,
  ][at % 3];
  return { lang: 'en', query, answers: [`${route}#${heading.replace(' ', '-')}`] };
}

function makeMenus(pages) {
  const files = {};
  const links = [];
  for (const area of new Set(pages.map((page) => page.area))) {
    const members = pages.filter((page) => page.area === area);
    const groups = [...new Set(members.map((page) => page.group))];
    files[`docs/${area}/_meta.json`] = JSON.stringify(
      groups.map((name) => ({ type: 'dir', name, label: capital(name), collapsed: true })),
    );
    links.push({ text: capital(area), link: members[0].route });
  }
  const nav = [];
  while (links.length) nav.push({ text: links[0].text, items: links.splice(0, NAV_ITEMS) });
  return { ...files, 'docs/_nav.json': JSON.stringify(nav) };
}

/** The files and the queries of a site of `count` short pages, the same on every run. */
export function generate(count) {
  const words = createWords(SEED);
  let area;
  let group;
  const pages = words.times(count - 1, (at) => {
    const startsArea = at === 0 || (at >= FIRST_AREA_PAGES && at % AREA_PAGES === 0);
    if (startsArea) area = `${words.term()}-${Math.floor(at / AREA_PAGES)}`;
    if (at % GROUP_PAGES === 0) group = `${words.term()}-${at / GROUP_PAGES}`;
    const page = makePage(words);
    return { ...page, area, group, route: `/${area}/${group}/${page.slug}-${at % GROUP_PAGES}` };
  });
  return {
    files: {
      'docs/index.md': '---\npageType: home\nhero:\n  name: Generated\n---\n',
      ...Object.fromEntries(pages.map(({ route, markdown }) => [`docs${route}.md`, markdown])),
      ...makeMenus(pages),
    },
    queries: words.times(QUERIES, (at) => makeQuery(words, words.pick(pages), at)),
  };
}
