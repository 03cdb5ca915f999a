// The entry of the script in dist/fairway.html.

import { launch } from '../element/launch';
import { compileBase64 } from '../engine/start';

launch({
  wasm: () => compileBase64(INLINE_WASM),
  ukrainian: async () => (await import('./ukrainian')).language,
  // CodeMirror would add a quarter to the file.
  start: async () => (await import('./start')).startPage(() => import('../golf/parts')),
});
