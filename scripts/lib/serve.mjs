import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import sirv from 'sirv';

/**
 * Serves a built site on loopback, as a static host would.
 * - `folder` may be set later, which is a redeploy.
 * - `intercept(request, response)` may answer first, and says so by returning true.
 * - `requests` lists the paths asked for.
 */
export async function serve(folder, { base = '/', port = 0 } = {}) {
  const host = { folder, intercept: undefined, requests: [] };
  const server = http.createServer(async (request, response) => {
    host.requests.push(request.url);
    if (await host.intercept?.(request, response)) return;
    const notFound = () => {
      const page = path.join(host.folder, '404.html');
      response.writeHead(404, { 'content-type': 'text/html' });
      response.end(fs.existsSync(page) ? fs.readFileSync(page) : '');
    };
    if (!`${request.url.split('?')[0]}/`.startsWith(base)) return notFound();
    request.url = `/${request.url.slice(base.length)}`;
    sirv(host.folder, { dev: true, etag: true, extensions: ['html'] })(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(host, {
    origin,
    /** The address of a path that is written without the base. */
    url: (route = '/') => origin + base + route.slice(1),
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
