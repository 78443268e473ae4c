import { registerWebMcpTool } from '@rspress/plugin-webmcp/runtime';

const WEEK = 7 * 24 * 60 * 60 * 1000;

// An imperative tool: it is registered once, as this module loads, and stays on every page.
registerWebMcpTool({
  name: 'greenhouse_sowing_date',
  description: 'Gives the day to sow indoors, six weeks before the last frost.',
  inputSchema: {
    type: 'object',
    properties: { lastFrost: { type: 'string', description: 'The last frost, as YYYY-MM-DD.' } },
    required: ['lastFrost'],
  },
  annotations: { readOnlyHint: true },
  execute({ lastFrost }) {
    const frost = Date.parse(String(lastFrost));
    if (Number.isNaN(frost)) throw new Error('Pass lastFrost as YYYY-MM-DD.');
    return { sowOn: new Date(frost - 6 * WEEK).toISOString().slice(0, 10) };
  },
});

export default function SowingDateTool() {
  return null;
}
