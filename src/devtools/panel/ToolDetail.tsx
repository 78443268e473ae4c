import { describeCause } from '../cause.js';
import type { ToolRecord } from '../registry.js';
import { toText } from '../timeline.js';
import { Changes } from './Changes.js';
import { Code } from './Code.js';
import { RunForm } from './RunForm.js';

const TONES = {
  registered: 'success',
  registering: 'info',
  error: 'danger',
  unsupported: 'neutral',
  disabled: 'neutral',
  unregistered: 'neutral',
};

export function Status({ tool: { status } }: { tool: ToolRecord }) {
  return <span className={`badge dot ${TONES[status]}`}>{status}</span>;
}

export function ToolDetail({ tool }: { tool: ToolRecord }) {
  const { descriptor, exposedTo } = tool.registration;
  return (
    <>
      <h2>
        <code>{String(tool.name)}</code> <Status tool={tool} />
      </h2>
      <p className="muted">{toText(descriptor.description ?? '')}</p>
      {tool.error && <p className="callout danger">{tool.error}</p>}
      {tool.churn && <p className="callout warning">It {tool.churn}</p>}
      <RunForm tool={tool} />
      {tool.cause && tool.count > 1 && (
        <>
          <h3>Last cause</h3>
          <p>{describeCause(tool.cause)}</p>
          <Changes changes={tool.cause.changes} />
        </>
      )}
      <Code title="Descriptor" text={toText({ ...descriptor, exposedTo }, 2)} />
    </>
  );
}
