// Downloads the wasm once, whichever of preload.js and page.js runs first.

import { addressOf } from '../engine/release';

const shared = globalThis as { fairwayDownloads?: Record<string, Promise<WebAssembly.Module>> };

async function compileWhileFetching(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} was answered with status ${response.status}`);
  // Streaming needs this content type, which not every host sends. The response is replaced only if it must be, since
  // the browser caches compiled code only for the original.
  const headers = { 'content-type': 'application/wasm' };
  const isTyped = response.headers.get('content-type') === headers['content-type'];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

/** Gives `undefined` in a sandboxed frame or a file on disk, which can fetch nothing. */
export function fetchWasm(): Promise<WebAssembly.Module> | undefined {
  if (!self.origin.startsWith('http')) return undefined;
  const address = addressOf('fairway.wasm');
  shared.fairwayDownloads ??= {};
  shared.fairwayDownloads[address] ??= compileWhileFetching(address);
  return shared.fairwayDownloads[address];
}
