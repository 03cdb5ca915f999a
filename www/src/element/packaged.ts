// The entry of `fairway-puzzles/embed`, for bundlers. On a server it does nothing.

import { packagedWasm } from '../engine/packaged-wasm';
import { provideWorkerFile } from '../engine/start-worker';
import { register } from './element';
import { launch } from './launch';

// Bundlers know this form, and copy the file.
provideWorkerFile(() => new URL('./worker.js', import.meta.url).href);
launch({
  wasm: packagedWasm,
  ukrainian: async () => (await import('../puzzles/ukrainian')).language,
  // The element is defined at once, since React turns the props of one that is not yet defined into attributes.
  start: async () => register(),
});
