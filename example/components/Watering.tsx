import { useWebMcpTool } from '@rspress/plugin-webmcp/runtime';
import { useEffect, useState } from 'react';

// This tool churns on purpose: its description holds a reading that changes twice a second.
export function Watering({ fixLabel }: { fixLabel: string }) {
  const [moisture, setMoisture] = useState(80);
  const [isFixed, setFixed] = useState(false);

  useEffect(() => {
    const timer = setInterval(() => setMoisture((value) => (value > 20 ? value - 1 : 80)), 500);
    return () => clearInterval(timer);
  }, []);

  useWebMcpTool({
    name: 'greenhouse_water',
    description: isFixed
      ? 'Waters the tray, and tells how moist its soil was.'
      : `Waters the tray. Its soil is ${moisture}% moist.`,
    execute() {
      setMoisture(80);
      return { moistureBefore: moisture };
    },
  });

  return (
    <p>
      <meter min={0} max={100} value={moisture} /> <strong>{moisture}%</strong>
      <br />
      <label>
        <input type="checkbox" checked={isFixed} onChange={() => setFixed(!isFixed)} /> {fixLabel}
      </label>
    </p>
  );
}
