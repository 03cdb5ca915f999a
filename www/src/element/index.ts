// The entry of dist/embed.js, which carries its wasm so that another origin needs no CORS headers.

import { fromBase64, launch } from '../launch';

launch(
  async () => fromBase64(INLINE_WASM),
  async () => (await import('./element')).register(),
);
