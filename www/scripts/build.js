// Bundles www/src and the optimised wasm into dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { declarations } from './declarations.js';

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {string}
 */
function bundle(entry, options) {
  const target = ['chrome123', 'firefox121', 'safari17.5'];
  const defaults = {
    entryPoints: [`www/src/${entry}`],
    bundle: true,
    minify: true,
    charset: /** @type {const} */ ('utf8'),
    target,
  };
  return buildSync({ ...defaults, ...options, write: false }).outputFiles[0]?.text ?? '';
}

const define = { ELEMENT_CSS: JSON.stringify(bundle('styles/element.css')) };

/**
 * A classic script, inside the named function whose source starts its worker.
 * @param {string} entry
 */
const script = (entry) => `(function fairwayScript(){${bundle(entry, { define })}})();\n`;

/** @type {Record<string, string | Buffer>} */
const files = {
  'fairway.wasm': readFileSync('target/bindings/optimised.wasm'),
  // Not minified: its comments steer bundlers.
  'index.js': bundle('api/index.ts', { format: 'esm', minify: false }),
  'index.d.ts': declarations(),
  'page.js': script('page/index.ts'),
  'page.css': bundle('styles/page.css'),
  'index.html': readFileSync('index.html'),
};

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
cpSync('www/static', 'dist', { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/${name}`, content);
