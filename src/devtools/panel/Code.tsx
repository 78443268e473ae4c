import { type ReactNode, useState } from 'react';
import { MAX_CHARS } from '../timeline.js';

/** Indented JSON has each key and value on one line. Splitting on this keeps them, at odd places. */
const TOKEN = /("(?:[^"\\\n]|\\.)*":?|-?\d[\d.e+-]*|\b(?:true|false|null)\b)/;

function classOf(token: string) {
  if (!token.startsWith('"')) return 'literal';
  return token.endsWith(':') ? 'key' : 'string';
}

function colour(text: string): ReactNode {
  if (!/^[[{]/.test(text) || text.length > MAX_CHARS) return text;
  return text.split(TOKEN).map((part, index) =>
    index % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a token is known by its place alone
      <span key={index} className={classOf(part)}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** A titled block of text, coloured where it is JSON. */
export function Code({ title, text, facts }: { title: string; text: string; facts?: ReactNode }) {
  const [copied, setCopied] = useState<string>();
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <figure aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        {facts}
        {window.isSecureContext && (
          <button type="button" className="action" onClick={copy}>
            {copied === text ? 'Copied' : 'Copy'}
          </button>
        )}
      </figcaption>
      <pre>{colour(text)}</pre>
    </figure>
  );
}
