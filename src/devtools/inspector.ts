// The entry for `inspect`. It runs before any actor exists, and sends nothing until a click.
import { createInspector } from '@statelyai/inspect';
import { inspectors } from '../machines/start.js';
import { createHost } from './host.js';
import { inspectorLink } from './page.js';
import { toPlain } from './plain.js';

if (inspectorLink) {
  const { inspect } = createInspector(inspectorLink, {
    serialize: toPlain,
    serializationDepthLimit: 30,
  });
  inspectors.add((event) =>
    // The library would walk all that a snapshot reaches, `deps` included.
    inspect.next?.(
      event.type === '@xstate.snapshot' ? { ...event, snapshot: toPlain(event.snapshot) } : event,
    ),
  );

  // The panel has a button of its own.
  if (!__WEBMCP__.devtools) {
    const button = document.createElement('button');
    button.className = 'launcher';
    button.textContent = 'Open inspector';
    button.onclick = inspectorLink.open;
    createHost().append(button);
  }
}
