// Bundles www/src and the optimised wasm into dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { bundle, bundleInParts } from './bundle.js';
import { declarations } from './declarations.js';
import { writeRuntimes } from './runtimes.js';
import { withSite } from './site.js';
import { BUDGETS, gzippedKilobytes } from './weight.js';

/**
 * What ambient.d.ts promises to a build that holds the element.
 * @param {string} [worker]
 */
function constants(worker) {
  return {
    ELEMENT_CSS: JSON.stringify(elementCss),
    WORKER_SOURCE: JSON.stringify(worker) ?? 'undefined',
    INLINE_WASM: JSON.stringify(base64),
  };
}

/**
 * The same for a build that holds the Golf screen and the round too.
 * @param {object} [runtimes]
 */
async function pageConstants(runtimes) {
  return {
    ...constants(),
    GOLF_CSS: JSON.stringify(await bundle('golf/screen/golf.css')),
    ROUND_CSS: JSON.stringify(await bundle('page/round/round.css')),
    JAVASCRIPT_WORKER: JSON.stringify(await bundle('golf/sandbox/worker/javascript.ts')),
    RUNTIMES: JSON.stringify(runtimes ?? {}),
    IS_SINGLE_FILE: String(!runtimes),
  };
}

/**
 * A classic script. Only at the top of a script of its own is `this` the global object: no bundler leaves it so.
 * @param {string} bundled
 */
function script(bundled) {
  return `(function fairwayScript(IS_OWN_SCRIPT){${bundled}})(this===globalThis);\n`;
}

/**
 * Terser gains a little on esbuild. It is slow, so only the first load gets it.
 * @param {string} bundled
 */
async function smaller(bundled) {
  const { code = bundled } = await minify(bundled, { ecma: 2020, compress: { passes: 2 } });
  return code;
}

/**
 * A module of the installed package, which imports the wasm from the one beside it.
 * @param {string} entry
 */
function packaged(entry) {
  return bundle(entry, {
    format: 'esm',
    charset: 'ascii',
    define: { ...constants(worker), IS_OWN_SCRIPT: 'false' },
    alias: { 'fairway:wasm': './wasm.js' },
    external: ['./wasm.js'],
  });
}

/** @param {string} page */
async function inOneFile(page) {
  const icon = readFileSync('www/static/icon.svg').toString('base64');
  const code = script(await bundle('page/single-file.ts', { define: await pageConstants() }));
  return page
    .replace('icon.svg', `data:image/svg+xml;base64,${icon}`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${pageCss}</style>`)
    .replace('<script src="page.js">', () => `<script>${code}`);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/npm', { recursive: true });
cpSync('www/static', 'dist', { recursive: true });

const wasm = readFileSync('target/bindings/optimised.wasm');
const base64 = gzipSync(wasm, { level: 9 }).toString('base64');
const page = readFileSync('index.html', 'utf8');
const [elementCss, pageCss] = [await bundle('styles/element.css'), await bundle('styles/page.css')];
const worker = await bundle('engine/worker-script.ts', { charset: 'ascii' });
const { 'index.d.ts': moduleTypes = '', ...otherTypes } = await declarations();
const notice = `/*! CodeMirror and Lezer: ${readFileSync('node_modules/@codemirror/view/LICENSE', 'utf8')}*/`;
const inParts = await bundleInParts(
  'page/index.ts',
  { 'golf.js': 'golf/index.ts', 'round.js': 'page/round/index.ts' },
  { define: await pageConstants(await writeRuntimes()) },
);

const files = {
  'fairway.wasm': wasm,
  'fairway-wasm.js': `document.currentScript.carried="${base64}";\n`,
  // Not minified: its comments steer bundlers.
  'index.js': await bundle('api/index.ts', { format: 'esm', minify: false }),
  'index.d.ts': moduleTypes,
  // A host page may be in any encoding.
  'embed.js': script(await bundle('element/index.ts', { charset: 'ascii', define: constants(worker) })),
  'page.js': script(await smaller(inParts.page)),
  'golf.js': notice + inParts.scripts['golf.js'],
  'round.js': inParts.scripts['round.js'] ?? '',
  'sandbox.html': readFileSync('www/src/golf/sandbox/frame.html'),
  'ukrainian.js': await bundle('page/ukrainian-script.ts'),
  'page.css': pageCss,
  'fairway.html': await inOneFile(page),
  // Last, as make takes it for the sign that dist/ is whole.
  'index.html': page,
};

/** What the names in package.json lead to. The site needs none of it. */
const packageFiles = {
  ...otherTypes,
  'npm/index.js': await packaged('api/packaged.ts'),
  'npm/embed.js': await packaged('element/packaged.ts'),
  'npm/wasm.js': `export const base64="${base64}";\n`,
  'npm/worker.js': worker,
  'npm/index.cjs': "exports.load = async () => (await import('./index.js')).load();\n",
  'npm/embed.cjs': "void import('./embed.js');\n",
};

for (const [name, content] of Object.entries({ ...packageFiles, ...withSite(files) }))
  writeFileSync(`dist/${name}`, content);
for (const [name, { files: parts, kilobytes }] of Object.entries(BUDGETS)) {
  console.log(`${name}: ${gzippedKilobytes(parts).toFixed(1)} kB gzipped, of ${kilobytes}`);
}
