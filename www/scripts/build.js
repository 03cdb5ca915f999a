// Bundles www/src and the optimised wasm into dist/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';
import { declarations } from './declarations.js';
import { licenceNotices } from './licences.js';
import { writeRuntimes } from './runtimes.js';
import { withSite } from './site.js';
import { BUDGETS, gzippedKilobytes } from './weight.js';

const LICENCE_BANNER =
  '/*! Fairway is under the MIT licence. licences.txt has that, and the notices of what it bundles. */\n';

/** All that has been bundled so far, for the licence notices. @type {string[]} */
const bundledFiles = [];

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
async function text(entry, options) {
  const { text, inputs } = await bundle(entry, options);
  bundledFiles.push(...inputs);
  return text;
}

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
 * The same for a build that holds the Golf screen too.
 * @param {object} [runtimes]
 */
function pageConstants(runtimes) {
  return {
    ...constants(),
    RUNTIMES: JSON.stringify(runtimes ?? {}),
    IS_SINGLE_FILE: String(!runtimes),
  };
}

/** The same for a build that holds the Golf screen's parts. */
async function golfConstants() {
  return {
    GOLF_CSS: JSON.stringify(await text('golf/screen/golf.css')),
    JAVASCRIPT_WORKER: JSON.stringify(await text('golf/sandbox/worker/javascript.ts')),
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
 * A classic script that the page loads on demand. Unlike a module, it loads from disk and in a sandbox.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function onDemand(entry, define) {
  return text(entry, { define, globalName: 'this.document.currentScript.exports' });
}

/**
 * A module of the installed package, which imports the wasm from the one beside it.
 * @param {string} entry
 */
function packaged(entry) {
  return text(entry, {
    format: 'esm',
    charset: 'ascii',
    define: { ...constants(worker), IS_OWN_SCRIPT: 'false' },
    alias: { 'fairway:wasm': './wasm.js' },
    external: ['./wasm.js'],
  });
}

/** @param {'esm' | 'cjs'} format */
function forReact(format) {
  const embed = format === 'esm' ? './embed.js' : './embed.cjs';
  return text('api/react.ts', {
    format,
    banner: { js: '"use client";' },
    alias: { 'fairway:embed': embed },
    external: ['react', embed],
  });
}

/** @param {string} page */
async function inOneFile(page) {
  const icon = readFileSync('www/static/icon.svg').toString('base64');
  const { text: code, inputs } = await bundle('page/single-file.ts', {
    define: { ...pageConstants(), ...(await golfConstants()) },
  });
  const notices = `<script type="text/plain" id="licences">\n${licenceNotices(inputs)}</script>`;
  return page
    .replace('icon.svg', `data:image/svg+xml;base64,${icon}`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${pageCss}</style>`)
    .replace('<script src="page.js">', () => `${notices}\n<script>${script(code)}`);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/npm', { recursive: true });
cpSync('www/static', 'dist', { recursive: true });

const wasm = readFileSync('target/bindings/optimised.wasm');
const base64 = gzipSync(wasm, { level: 9 }).toString('base64');
const page = readFileSync('index.html', 'utf8');
const [elementCss, pageCss] = [await text('styles/element.css'), await text('styles/page.css')];
const worker = await text('engine/worker-script.ts', { charset: 'ascii' });
const runtimes = await writeRuntimes();
const { 'index.d.ts': moduleTypes = '', ...otherTypes } = await declarations();

const files = {
  'fairway.wasm': wasm,
  'fairway-wasm.js': `document.currentScript.exports={base64:"${base64}"};\n`,
  // Not minified: its comments steer bundlers.
  'index.js': await text('api/index.ts', { format: 'esm', minify: false }),
  'index.d.ts': moduleTypes,
  // A host page may be in any encoding.
  'embed.js': LICENCE_BANNER + script(await text('element/index.ts', { charset: 'ascii', define: constants(worker) })),
  'page.js': LICENCE_BANNER + script(await text('page/index.ts', { define: pageConstants(runtimes) })),
  'golf.js':
    LICENCE_BANNER + (await onDemand('golf/script.ts', { ...pageConstants(runtimes), ...(await golfConstants()) })),
  'sandbox.html': readFileSync('www/src/golf/sandbox/frame.html'),
  'ukrainian.js': await onDemand('page/ukrainian.ts'),
  'page.css': pageCss,
  'fairway.html': await inOneFile(page),
  'licences.txt': licenceNotices(bundledFiles),
  // Last, as make takes it for the sign that dist/ is whole.
  'index.html': page,
};

/** What the names in package.json lead to. The site needs none of it. */
const packageFiles = {
  ...otherTypes,
  'npm/index.js': await packaged('api/packaged.ts'),
  'npm/embed.js': await packaged('element/packaged.ts'),
  'npm/react.js': await forReact('esm'),
  'npm/react.cjs': await forReact('cjs'),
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
