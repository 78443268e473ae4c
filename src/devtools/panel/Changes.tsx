import type { Change } from '../cause.js';

export function Changes({ changes = [] }: { changes?: Change[] }) {
  return changes.map(({ path, from, to }) => (
    <div className="change" key={path}>
      <code>{path}</code>
      <del className="danger">{from}</del>
      <ins className="success">{from === to ? `another ${to}` : to}</ins>
    </div>
  ));
}
