// Makes a second release out of the one in dist/, for a host to put in its place.

import { readFileSync } from 'node:fs';
import { withSite } from '../scripts/site.js';

const read = (path, encoding) => readFileSync(new URL(`../../${path}`, import.meta.url), encoding);

export const RELEASE = read('dist/index.html', 'utf8').match(/page\.js\?v=(\w+)/)[1];

/** Its script sets `self.isNext`, and its Ukrainian has other words for a win. */
export function nextRelease(address) {
  const built = (name) => read(`dist/${name}`, 'utf8').replaceAll(RELEASE, 'FAIRWAY_RELEASE');
  const files = {
    'fairway.wasm': read('target/bindings/optimised.wasm'),
    'fairway-wasm.js': built('fairway-wasm.js'),
    'page.js': `self.isNext = true;${built('page.js')}`,
    'golf.js': built('golf.js'),
    'page.css': built('page.css'),
    'ukrainian.js': built('ukrainian.js')
      .replaceAll('не може виграти', 'не може перемогти')
      .replaceAll('Виграє', 'Перемагає'),
    'index.html': read('index.html', 'utf8'),
  };
  return withSite(files, address);
}
