// The entry of dist/page.js.

import { launch } from '../launch';

launch(
  async () => (await fetch('fairway.wasm')).arrayBuffer(),
  async () => (await import('./shell')).startPage(),
);
