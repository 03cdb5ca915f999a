// The plainest of static hosts, for tests and benchmarks: a sub-path, no CORS headers, and no type for wasm.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const SUB_PATH = '/games/fairway/';
const DIST = new URL('../../dist/', import.meta.url);

/**
 * Serves dist/ on a free loopback port. `pages` adds files by name, and `headers` go with every reply.
 * @param {{ pages?: Record<string, string>, headers?: Record<string, string> }} [options]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve({ pages = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname;
    const name = path.slice(SUB_PATH.length) || 'index.html';
    const isOurs = path.startsWith(SUB_PATH) && /^[\w.-]+$/.test(name);
    const body = isOurs ? (pages[name] ?? (await readFile(new URL(name, DIST)).catch(() => undefined))) : undefined;
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}
