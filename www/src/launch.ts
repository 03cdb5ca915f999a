// Each classic script is also its own worker, so the part that needs a DOM must wait to be asked for.

import { provideWasm } from './work/engine';
import { serveOrders } from './work/worker';
import './work/start-worker';

export function launch(wasm: () => Promise<BufferSource>, startInterface: () => Promise<void>): void {
  if ('WorkerGlobalScope' in globalThis) {
    serveOrders();
  } else if ('document' in globalThis) {
    provideWasm(wasm);
    startInterface();
  }
}

export function fromBase64(text: string): BufferSource {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
