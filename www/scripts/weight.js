// What a visitor downloads, gzipped, against the budget.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const BUDGETS = {
  'first load': {
    files: ['index.html', 'preload.js', 'page.css', 'page.js', 'fairway.wasm', 'icon.svg', 'manifest.webmanifest'],
    kilobytes: 440,
  },
  'single file': { files: ['fairway.html'], kilobytes: 480 },
};

/** @param {string[]} files */
export function gzippedKilobytes(files) {
  const sizes = files.map((name) => gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url))).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
