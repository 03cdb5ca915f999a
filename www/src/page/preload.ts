// The entry of dist/preload.js, which starts the wasm's download and styles the shell while page.js is on its way.
// A <link rel="preload"> would also fire in a sandbox and from disk, where it fails.

import { fetchWasm } from './fetch-wasm';
import { sayIfPageScriptIsMissing, styleShell } from './shell';

// page.js awaits the same promise, and reports its failure.
void Promise.allSettled([fetchWasm()]);
styleShell();
addEventListener('load', sayIfPageScriptIsMissing);
