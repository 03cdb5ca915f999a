// The entry of dist/page.js, and of dist/fairway.html, which carries its wasm.

import { fromBase64, launch } from '../launch';

/** From a sandboxed frame or from disk nothing can be fetched, but a classic script still loads. */
function wasmByScript(): Promise<BufferSource> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: 'fairway-wasm.js' });
    script.onload = () => resolve(fromBase64(script.dataset.wasm ?? ''));
    script.onerror = () => reject(new Error(`${script.src} did not load`));
    document.head.append(script);
  });
}

async function wasm(): Promise<BufferSource> {
  if (INLINE_WASM) return fromBase64(INLINE_WASM);
  const canFetch = self.origin.startsWith('http');
  const response = canFetch ? await fetch('fairway.wasm').catch(() => undefined) : undefined;
  return response?.ok ? response.arrayBuffer() : wasmByScript();
}

launch(wasm, async () => (await import('./shell')).startPage());
