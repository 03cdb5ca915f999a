// The entry of dist/page.js.

import { register } from '../element/element';
import { provideWasm } from '../element/engine';
import { startPage } from './shell';

provideWasm(async () => (await fetch('fairway.wasm')).arrayBuffer());
register();
startPage();
