// Local servers for dist/ that behave as real hosts' own docs say.

import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { TYPES } from '../scripts/static-server.js';
import { test as base } from './fixtures.js';

/** `uploads` are files to add or replace. */
function fileOf(name, uploads = {}) {
  const path = new URL(`../../dist/${name}`, import.meta.url);
  const body = uploads[name] ?? (statSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path));
  const type = { ...TYPES, '.wasm': 'application/wasm' }[extname(name)] ?? 'application/octet-stream';
  return body ? { status: 200, headers: { 'content-type': type }, body: Buffer.from(body) } : undefined;
}

const redirect = (status, location) => ({ status, headers: { location } });

/** A project's site is under the repository's name. */
export function gitHubPages(repository, uploads) {
  return ({ pathname, search }) => {
    if (pathname === `/${repository}`) return redirect(301, `${pathname}/${search}`);
    const [, top, name] = pathname.match(/^\/([^/]*)\/?(.*)$/);
    return (top === repository && fileOf(name || 'index.html', uploads)) || { status: 404 };
  };
}

/** It forbids all but files, compresses text, and has the browser undo gzip wherever it finds that in a file. */
export function itchIo({ pathname }) {
  const file = pathname.startsWith('/html/1234/') && fileOf(pathname.slice('/html/1234/'.length));
  if (!file) return { status: 403 };
  const body = /\.(html|js|css|svg|wasm)$/.test(pathname) ? gzipSync(file.body) : file.body;
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  return { ...file, body, headers: { ...file.headers, ...(isGzip && { 'content-encoding': 'gzip' }) } };
}

/** It takes `.html` off addresses, answers for a missing file with the page, and reads the `rules` of a `_headers` file. */
export function cloudflarePages(rules) {
  return ({ pathname, search }) => {
    const name = pathname.slice(1);
    if (name.endsWith('.html')) return redirect(308, pathname.replace(/(index)?\.html$/, '') + search);
    const file = fileOf(name) ?? fileOf(`${name}.html`) ?? fileOf('index.html');
    let applies = false;
    for (const line of rules.split('\n').filter((each) => each.trim())) {
      const [, removal, header, value] = line.match(/^\s+(! )?([\w-]+):? ?(.*)/) ?? [];
      if (!header) applies = line === pathname || (line.endsWith('*') && pathname.startsWith(line.slice(0, -1)));
      else if (applies && removal) delete file.headers[header];
      else if (applies) file.headers[header] = value;
    }
    return file;
  };
}

export const test = base.extend({
  /** Starts one of the hosts above, and gives its origin. */
  hostLike: async ({ baseURL: _ }, use) => {
    const servers = [];
    await use(async (answer) => {
      const server = createServer((request, response) => {
        const { status, headers, body } = answer(new URL(request.url, 'http://localhost'));
        response.writeHead(status, headers).end(body);
      });
      servers.push(server);
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
