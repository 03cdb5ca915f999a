// The plainest of static hosts, for tests and benchmarks: a sub-path, no CORS headers, and no type for wasm.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain',
};
const DIST = new URL('../../dist/', import.meta.url);

/** @param {string} name */
const readFromDist = (name) => readFile(new URL(name, DIST)).catch(() => undefined);

/**
 * @typedef {object} Options
 * @property {Record<string, string | Buffer>} [pages] files to add or replace, by name; read at each request
 * @property {Record<string, string>} [headers] sent with every reply
 * @property {string} [folder] the path of the site
 * @property {boolean} [isGzipped] each file is compressed once, as a real host would have it ready
 * @property {(name: string) => 'drop' | 'stall' | number | undefined} [fail] how a request fails: a number is a status
 */

/**
 * Serves dist/ on a free loopback port.
 * @param {Options} [options]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export async function serve({ pages = {}, headers = {}, folder = '/games/fairway/', isGzipped = false, fail } = {}) {
  /** @type {Map<string, Buffer>} */
  const gzipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname;
    const name = path.slice(folder.length) || 'index.html';
    const failure = fail?.(name);
    if (failure === 'drop') response.destroy();
    if (typeof failure === 'number') response.writeHead(failure).end();
    if (failure) return;

    const isOurs = path.startsWith(folder) && /^(runtimes\/)?[\w.-]+$/.test(name);
    const body = isOurs ? (pages[name] ?? (await readFromDist(name))) : undefined;
    if (body && isGzipped && !gzipped.has(name)) gzipped.set(name, gzipSync(body));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      ...(body && isGzipped && { 'content-encoding': 'gzip' }),
      ...headers,
    });
    response.end(body && (gzipped.get(name) ?? body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${folder}`, close: () => server.close().closeAllConnections() };
}
