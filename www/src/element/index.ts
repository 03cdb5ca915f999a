// The entry of dist/embed.js. It holds all that it needs, so another origin needs no CORS headers.

import { compileBase64 } from '../engine/start';
import { launch } from './launch';

launch({
  wasm: () => compileBase64(INLINE_WASM),
  ukrainian: async () => (await import('../puzzles/ukrainian')).language,
  start: async () => (await import('./element')).register(),
});
