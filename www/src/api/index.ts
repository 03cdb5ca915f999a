// The entry of dist/index.js, which reads its wasm from the file beside it.

import { loader } from './loader';

export const load = loader(async () => WebAssembly.compile(await bytesOf(new URL('fairway.wasm', import.meta.url))));

async function bytesOf(url: URL): Promise<BufferSource> {
  if (url.protocol === 'file:') {
    // A name in a variable keeps bundlers from looking for a browser version of it.
    const fsModule = 'node:fs/promises';
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ fsModule)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Fairway could not load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}
