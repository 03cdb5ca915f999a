// The entry of dist/page.js, which fetches its wasm, and its Ukrainian words and Golf's parts if they are wanted.

import { launch } from '../element/launch';
import { addressOf, otherReleaseError, RELEASE, releaseIn } from '../engine/release';
import { compileBase64 } from '../engine/start';
import type { Translation } from '../puzzles/languages';
import { fetchWasm } from './fetch-wasm';
import { keepOffline } from './offline';

/** Runs one of our own scripts, which leaves its exports on its element. It works where nothing can be fetched. */
function loadScript<T>(name: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { exports?: T; release?: string } = document.createElement('script');
    script.src = addressOf(name);
    const settle = (): void => {
      if (!script.exports) reject(new Error(`${script.src} did not load`));
      else if (script.release !== RELEASE) reject(otherReleaseError(name));
      else resolve(script.exports);
    };
    script.onload = settle;
    script.onerror = settle;
    document.head.append(script);
  });
}

async function loadWasm(): Promise<WebAssembly.Module> {
  try {
    const module = await fetchWasm();
    if (module && WebAssembly.Module.customSections(module, RELEASE).length === 0)
      throw otherReleaseError('fairway.wasm');
    if (module) return module;
  } catch (error) {
    // Some hosts refuse the file type, or answer with a page of their own.
    console.warn('fairway.wasm did not load, so its copy in a script is used.', error);
  }
  return compileBase64((await loadScript<{ base64: string }>('fairway-wasm.js')).base64);
}

async function start(): Promise<void> {
  await (await import('./start')).startPage(() => loadScript('golf.js'));
  await keepOffline();
}

// This script also runs as a worker, and the host may by then serve a newer release than the page's. The worker reports
// that, and the page starts another from its own source.
if ('WorkerGlobalScope' in globalThis && (releaseIn(location.href) ?? RELEASE) !== RELEASE) {
  self.postMessage(otherReleaseError('page.js').message);
} else {
  launch({
    wasm: loadWasm,
    ukrainian: async () => (await loadScript<{ language: Translation }>('ukrainian.js')).language,
    start,
  });
}
