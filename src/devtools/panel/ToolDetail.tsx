import { describeCause } from '../cause.js';
import type { ToolRecord } from '../registry.js';
import { toText } from '../timeline.js';
import { Changes } from './Changes.js';
import { Code } from './Code.js';
import { type Parameter, parametersOf } from './draft.js';
import { RunForm } from './RunForm.js';

function Field({ name, schema, isRequired }: Parameter) {
  const type = [schema.enum ?? schema.type ?? []].flat().map((part) => toText(part));
  return (
    <li>
      <code className="key">
        {name}
        {!isRequired && '?'}
      </code>{' '}
      <code>{type.join(' | ')}</code>{' '}
      <span className="muted">{toText(schema.description ?? '')}</span>
    </li>
  );
}

export function ToolDetail({ tool }: { tool: ToolRecord }) {
  const { descriptor, exposedTo } = tool.registration;
  const parameters = parametersOf(descriptor.inputSchema);
  return (
    <>
      <p className="muted">{toText(descriptor.description ?? '')}</p>
      {tool.error && <p className="callout danger">{tool.error}</p>}
      {tool.churn && <p className="callout warning">It {tool.churn}</p>}
      {tool.cause && tool.count > 1 && (
        <>
          <h3>Last cause</h3>
          {tool.cause.kind !== 'change' && <p>{describeCause(tool.cause)}</p>}
          <Changes changes={tool.cause.changes} />
        </>
      )}
      <RunForm tool={tool} />
      {parameters.length > 0 && (
        <>
          <h3>Parameters</h3>
          <ul className="fields">
            {parameters.map((parameter) => (
              <Field key={parameter.name} {...parameter} />
            ))}
          </ul>
        </>
      )}
      <Code title="Descriptor" text={toText({ ...descriptor, exposedTo }, 2)} />
    </>
  );
}
