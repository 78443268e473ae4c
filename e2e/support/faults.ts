import fs from 'node:fs';
import path from 'node:path';

const CACHED = { 'cache-control': 'max-age=31536000' };

/** The ways in which a host fails. Each gets the response and the file that was asked for. */
export const FAULTS = {
  404: (response) => response.writeHead(404).end(),
  500: (response) => response.writeHead(500).end(),
  'a reset': (response) => response.socket.resetAndDestroy(),
  'a cut-off body'(response, file) {
    response.writeHead(200, { 'content-length': file.length });
    response.write(file.subarray(0, file.length >> 1), () => response.destroy());
  },
  // Such hosts often mark all under `static/` as cacheable, the fallback included.
  'the HTML fallback': (response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', ...CACHED })
      .end('<!doctype html><title>Home</title>'),
  // The connection is never answered, not even once the fault is over.
  'a hang'() {},
};

/** Makes `host` fail for the paths that match, until the returned function is called. */
export function breakHost(host, pattern, fault) {
  host.intercept = ({ url }, response) => {
    if (!pattern.test(url)) return false;
    FAULTS[fault](response, fs.readFileSync(path.join(host.folder, url.split('?')[0])));
    return true;
  };
  return () => {
    host.intercept = undefined;
  };
}

/** Holds back the answers for the paths that match, until `release`. */
export function holdBack(host, pattern) {
  const gate = {};
  const released = new Promise((resolve) => Object.assign(gate, { release: resolve }));
  gate.asked = new Promise((resolve) => {
    host.intercept = async ({ url }) => {
      if (!pattern.test(url)) return;
      resolve(undefined);
      await released;
    };
  });
  return gate;
}

export const PAGE_CHUNK = /\/async\/route-/;

/** Starts a call that `cancelCall` aborts. It gives the result, or the name of the rejection. */
export const startCall = (page, name, input) =>
  page.evaluate(
    async ([name, input]) => {
      window.caller = new AbortController();
      const context = document.modelContext;
      const tool = (await context.getTools()).find((tool) => tool.name === name);
      return context
        .executeTool(tool, input, { signal: window.caller.signal })
        .catch((error) => error.name);
    },
    [name, input],
  );

export const cancelCall = (page) => page.evaluate(() => window.caller.abort());
