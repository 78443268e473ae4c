import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { serve } from '../../scripts/lib/serve.mjs';

const LATENCY = 50;
const BYTES_PER_MS = 10e6 / 8 / 1000;
const SLICE = 16_384;

async function fetchPacked(url) {
  const response = await fetch(url);
  const plain = Buffer.from(await response.arrayBuffer());
  const packed = await promisify(gzip)(plain);
  const body = packed.length < plain.length ? packed : plain;
  const headers = {
    'content-type': response.headers.get('content-type') || 'application/octet-stream',
    'content-length': body.length,
    ...(body === packed && { 'content-encoding': 'gzip' }),
    // The same for every file, so that no side gains by how it names them.
    'cache-control': 'max-age=600',
    etag: `"${createHash('sha1').update(plain).digest('hex')}"`,
  };
  return { status: response.status, headers, body };
}

/** One link that all responses share, a slice at a time. */
function createLink() {
  let freeAt = 0;
  return async function send(response, body, readyAt) {
    let at = 0;
    do {
      const slice = body.subarray(at, at + SLICE);
      // Counted from when the last slice was due, so that late timers do not add up.
      readyAt = Math.max(freeAt, readyAt) + slice.length / BYTES_PER_MS;
      freeAt = readyAt;
      await sleep(Math.max(0, readyAt - performance.now()));
      response.write(slice);
      at += SLICE;
    } while (at < body.length && !response.destroyed);
    response.end();
  };
}

/**
 * Serves a built site gzipped and cacheable, with 50 ms a response at 10 Mbit/s.
 * - `isThrottled` may be turned off, where time is not measured.
 * - `gate(url)` may hold a response back.
 * - `watch()` gives a function that reports the traffic since.
 */
export async function serveThrottled(folder) {
  const [origin, host] = [await serve(folder), await serve(folder)];
  const send = createLink();
  const files = new Map();
  const log = [];

  host.isThrottled = true;
  host.intercept = async (request, response) => {
    // The browser asks for it on some loads and not on others.
    if (request.url === '/favicon.ico') return !!response.writeHead(204).end();
    await host.gate?.(request.url);
    const due = performance.now() + LATENCY;
    const [url] = request.url.split('?');
    if (!files.has(url)) files.set(url, fetchPacked(origin.origin + url));
    const file = await files.get(url);
    const isUnchanged = request.headers['if-none-match'] === file.headers.etag;
    const { status, headers, body } = isUnchanged ? { status: 304, body: Buffer.alloc(0) } : file;
    log.push({ url, bytes: body.length });
    response.writeHead(status, headers);
    if (host.isThrottled) {
      await sleep(Math.max(0, due - performance.now()));
      await send(response, body, due);
    } else response.end(body);
    return true;
  };
  host.watch = () => {
    const start = log.length;
    return () => {
      const sent = log.slice(start);
      return {
        sent,
        requests: sent.length,
        bytes: sent.reduce((sum, { bytes }) => sum + bytes, 0),
      };
    };
  };
  return host;
}
