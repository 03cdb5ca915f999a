// The entry of dist/page.js, which fetches its wasm, and its Ukrainian words and Golf's parts if they are wanted.

import { launch } from '../element/launch';
import { addressOf, otherReleaseError, RELEASE, releaseIn } from '../engine/release';
import { compileBase64 } from '../engine/start';
import type { Language } from '../puzzles/languages';
import { fetchWasm } from './fetch-wasm';
import { keepOffline } from './offline';

/** Runs one of our own scripts, which leaves its exports on its element. It works where nothing can be fetched. */
function load<T>(name: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { exports?: T; release?: string } = document.createElement('script');
    script.src = addressOf(name);
    script.onload = script.onerror = () => {
      if (!script.exports) reject(new Error(`${script.src} did not load`));
      else if (script.release !== RELEASE) reject(otherReleaseError(name));
      else resolve(script.exports);
    };
    document.head.append(script);
  });
}

async function wasm(): Promise<WebAssembly.Module> {
  try {
    const module = await fetchWasm();
    if (module && WebAssembly.Module.customSections(module, RELEASE).length === 0)
      throw otherReleaseError('fairway.wasm');
    if (module) return module;
  } catch (error) {
    // Some hosts refuse the file type, or answer with a page of their own.
    console.warn('fairway.wasm did not load, so its copy in a script is used.', error);
  }
  return compileBase64((await load<{ base64: string }>('fairway-wasm.js')).base64);
}

async function start(): Promise<void> {
  await (await import('./start')).startPage(() => load('golf.js'));
  await keepOffline();
}

// The host may have a newer page.js than the page that asked for a worker. That page then starts one from its own source.
if ('WorkerGlobalScope' in globalThis && (releaseIn(location.href) ?? RELEASE) !== RELEASE) {
  self.postMessage(otherReleaseError('page.js').message);
} else {
  launch({ wasm, ukrainian: async () => (await load<{ language: Language }>('ukrainian.js')).language, start });
}
