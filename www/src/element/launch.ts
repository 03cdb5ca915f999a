// Each classic script is also its own worker, so the part that needs a DOM must wait to be asked for.

import '../engine/script-url';
import { provideWasm } from '../engine/start';
import { serveCommands } from '../engine/worker';
import { provideUkrainian, type Translation } from '../puzzles/languages';

/** What differs between the builds. */
export interface Build {
  wasm(): Promise<WebAssembly.Module>;
  ukrainian(): Promise<Translation>;
  start(): Promise<void>;
}

export function launch({ wasm, ukrainian, start }: Build): void {
  // A host's bundle may run in a worker too, whose messages are not ours.
  if (IS_OWN_SCRIPT && 'WorkerGlobalScope' in globalThis) {
    serveCommands();
  } else if ('document' in globalThis) {
    provideWasm(wasm);
    provideUkrainian(ukrainian);
    void start();
  }
}
