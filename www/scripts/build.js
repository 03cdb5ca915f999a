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
 * Bundles an entry, and notes its files for the licence notices.
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundleText(entry, options) {
  const { text, inputs } = await bundle(entry, options);
  bundledFiles.push(...inputs);
  return text;
}

/**
 * The constants that ambient.d.ts declares, for a bundle that holds the element.
 * @param {string} [worker]
 */
function elementConstants(worker) {
  return {
    ELEMENT_CSS: JSON.stringify(elementCss),
    WORKER_SOURCE: JSON.stringify(worker) ?? 'undefined',
    INLINE_WASM: JSON.stringify(wasmBase64),
  };
}

/**
 * The constants for a bundle that holds the page, with its Golf screen.
 * @param {object} [runtimes] the single file has none
 */
function pageConstants(runtimes) {
  return {
    ...elementConstants(),
    RUNTIMES: JSON.stringify(runtimes ?? {}),
    IS_SINGLE_FILE: String(!runtimes),
  };
}

/** The further constants for a bundle that holds golf/parts.ts. */
async function golfConstants() {
  return {
    GOLF_CSS: JSON.stringify(await bundleText('golf/screen/golf.css')),
    JAVASCRIPT_WORKER: JSON.stringify(await bundleText('golf/sandbox/worker/javascript.ts')),
  };
}

/**
 * Wraps a bundle as a classic script that knows whether a host has bundled it again. `this` is the global object only
 * at the top level of a script of its own, and no bundler leaves it so.
 * @param {string} bundled
 */
function classicScript(bundled) {
  return `(function fairwayScript(IS_OWN_SCRIPT){${bundled}})(this===globalThis);\n`;
}

/**
 * A classic script that the page loads on demand. Unlike a module, it loads from disk and in a sandbox.
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function onDemandScript(entry, define) {
  return bundleText(entry, { define, globalName: 'this.document.currentScript.exports' });
}

/**
 * A module of the installed package, which imports the wasm from the one beside it.
 * @param {string} entry
 */
function packageModule(entry) {
  return bundleText(entry, {
    format: 'esm',
    charset: 'ascii',
    define: { ...elementConstants(worker), IS_OWN_SCRIPT: 'false' },
    alias: { 'fairway:wasm': './wasm.js' },
    external: ['./wasm.js'],
  });
}

/** @param {'esm' | 'cjs'} format */
function reactModule(format) {
  const embed = format === 'esm' ? './embed.js' : './embed.cjs';
  return bundleText('api/react.ts', {
    format,
    banner: { js: '"use client";' },
    alias: { 'fairway:embed': embed },
    external: ['react', embed],
  });
}

/** @param {string} page */
async function singleFilePage(page) {
  const icon = readFileSync('www/static/icon.svg').toString('base64');
  const { text: code, inputs } = await bundle('page/single-file.ts', {
    define: { ...pageConstants(), ...(await golfConstants()) },
  });
  const notices = `<script type="text/plain" id="licences">\n${licenceNotices(inputs)}</script>`;
  return page
    .replace('icon.svg', `data:image/svg+xml;base64,${icon}`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${pageCss}</style>`)
    .replace('<script src="page.js">', () => `${notices}\n<script>${classicScript(code)}`);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/npm', { recursive: true });
cpSync('www/static', 'dist', { recursive: true });

const wasm = readFileSync('target/bindings/optimised.wasm');
const wasmBase64 = gzipSync(wasm, { level: 9 }).toString('base64');
const page = readFileSync('index.html', 'utf8');
const elementCss = await bundleText('styles/element.css');
const pageCss = await bundleText('styles/page.css');
const worker = await bundleText('engine/worker-script.ts', { charset: 'ascii' });
const runtimes = await writeRuntimes();
const { 'index.d.ts': moduleTypes = '', ...otherTypes } = await declarations();

const files = {
  'fairway.wasm': wasm,
  'fairway-wasm.js': `document.currentScript.exports={base64:"${wasmBase64}"};\n`,
  // Not minified: its comments steer bundlers.
  'index.js': await bundleText('api/index.ts', { format: 'esm', minify: false }),
  'index.d.ts': moduleTypes,
  // A host page may be in any encoding.
  'embed.js':
    LICENCE_BANNER +
    classicScript(await bundleText('element/index.ts', { charset: 'ascii', define: elementConstants(worker) })),
  'page.js': LICENCE_BANNER + classicScript(await bundleText('page/index.ts', { define: pageConstants(runtimes) })),
  'golf.js':
    LICENCE_BANNER +
    (await onDemandScript('golf/script.ts', { ...pageConstants(runtimes), ...(await golfConstants()) })),
  'sandbox.html': readFileSync('www/src/golf/sandbox/frame.html'),
  'ukrainian.js': await onDemandScript('page/ukrainian.ts'),
  'page.css': pageCss,
  'fairway.html': await singleFilePage(page),
  'licences.txt': licenceNotices(bundledFiles),
  // This is written last, because make takes it as the sign that dist/ is complete.
  'index.html': page,
};

/** The files that package.json points to. The site needs none of them. */
const packageFiles = {
  ...otherTypes,
  'npm/index.js': await packageModule('api/packaged.ts'),
  'npm/embed.js': await packageModule('element/packaged.ts'),
  'npm/react.js': await reactModule('esm'),
  'npm/react.cjs': await reactModule('cjs'),
  'npm/wasm.js': `export const base64="${wasmBase64}";\n`,
  'npm/worker.js': worker,
  'npm/index.cjs': "exports.load = async () => (await import('./index.js')).load();\n",
  'npm/embed.cjs': "void import('./embed.js');\n",
};

for (const [name, content] of Object.entries({ ...packageFiles, ...withSite(files) }))
  writeFileSync(`dist/${name}`, content);
for (const [name, { files: parts, kilobytes }] of Object.entries(BUDGETS)) {
  console.log(`${name}: ${gzippedKilobytes(parts).toFixed(1)} kB gzipped, of ${kilobytes}`);
}
