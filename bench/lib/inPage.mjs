// These functions run in the page, so that no time includes the way from Node and back.

/** Notes when the browser accepts each tool, and gives the page a stopwatch for calls. */
export function instrument() {
  const context = document.modelContext;
  if (!context) return;
  const bench = { registeredAt: {}, registrations: 0 };
  globalThis.bench = bench;

  const registerTool = context.registerTool.bind(context);
  context.registerTool = (tool, options) => {
    const registered = registerTool(tool, options);
    bench.registrations++;
    registered.then(
      () => {
        bench.registeredAt[tool.name] ??= performance.now();
      },
      () => {},
    );
    return registered;
  };

  bench.call = async (name, input) => {
    const tool = (await context.getTools()).find((tool) => tool.name === name);
    if (!tool) throw new Error(`The page has no tool ${name}`);
    const start = performance.now();
    const text = await context.executeTool(tool, input).catch(() => undefined);
    return { ms: performance.now() - start, text };
  };
}

/** As many hits as the tools give: each page's section that Pagefind weighs highest. */
export async function searchPagefind({ query, limit }) {
  const start = performance.now();
  const pagefind = await import('/pagefind/pagefind.js');
  const { results } = await pagefind.search(query);
  const pages = await Promise.all(results.slice(0, limit).map((result) => result.data()));
  const ms = performance.now() - start;
  const weightOf = ({ weighted_locations = [] }) =>
    weighted_locations.reduce((sum, { balanced_score }) => sum + balanced_score, 0);
  const best = (page) =>
    page.sub_results.toSorted((one, other) => weightOf(other) - weightOf(one))[0] ?? page;
  return { ms, links: pages.map((page) => best(page).url) };
}
