import { useWebMcpTool } from '@rspress/plugin-webmcp/runtime';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { useState } from 'react';
import * as v from 'valibot';

// A hook tool: it is there while this component is on screen, and its input is checked and typed.
export function Thermostat() {
  const [celsius, setCelsius] = useState(18);
  const { status, error } = useWebMcpTool({
    name: 'greenhouse_set_temperature',
    description: 'Sets the thermostat that is shown on this page.',
    inputSchema: toStandardJsonSchema(
      v.object({ celsius: v.pipe(v.number(), v.minValue(5), v.maxValue(30)) }),
    ),
    execute(input) {
      setCelsius(input.celsius);
      return { from: celsius, to: input.celsius };
    },
  });
  return (
    <p>
      <strong>{celsius} °C</strong>. <code>greenhouse_set_temperature</code>:{' '}
      <output>{error?.message ?? status}</output>
    </p>
  );
}
