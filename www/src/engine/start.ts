// Starts wasm once for all the elements on a page.

import { instantiate } from './instance';

let compile: () => Promise<WebAssembly.Module> = () => Promise.reject(new Error('no wasm was provided'));
let starting: Promise<WebAssembly.Module> | undefined;
let hasStarted = false;

/** Each build has its own way to get the compiled module. */
export function provideWasm(way: () => Promise<WebAssembly.Module>): void {
  compile = way;
}

/** `text` is gzipped wasm in base 64. The build gzips it first, since a host cannot compress base 64 well. */
export async function compileBase64(text: string): Promise<WebAssembly.Module> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const unzipped = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

export function isRunning(): boolean {
  return hasStarted;
}

export function startEngine(): Promise<WebAssembly.Module> {
  starting ??= (async () => {
    const module = await compile();
    await instantiate(module);
    hasStarted = true;
    return module;
  })();
  return starting;
}

/** Whether even the empty module is refused, as it is under a content security policy that does not allow wasm. */
export function isWasmForbidden(): boolean {
  if (!('WebAssembly' in globalThis)) return false;
  try {
    // The empty module is only a header: "\0asm", and then version 1.
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    return false;
  } catch {
    return true;
  }
}
