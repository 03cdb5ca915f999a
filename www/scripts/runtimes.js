// dist/runtimes: the interpreters that the Golf screen fetches, with their licences.

import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { deflateSync } from 'node:zlib';
import { bundle } from './bundle.js';
import { RULE } from './licences.js';

const CACHE = 'target/runtimes';
const PYODIDE = 'node_modules/pyodide';
const RUBY = 'node_modules/@ruby/3.4-wasm-wasi';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @param {string} folder */
function filesIn(folder) {
  const names = readdirSync(folder).sort();
  return names.map((name) => `${folder}/${name}`);
}

/** @param {string} language */
async function bundleWorker(language) {
  // Pyodide also has code for Node, which a browser never reaches.
  const forPyodide = { external: ['node:*', 'ws'], define: { 'import.meta.url': '"file:///"' } };
  return (await bundle(`golf/sandbox/worker/${language}.ts`, forPyodide)).text;
}

/**
 * Writes a file compressed, under a name that changes with it. That takes seconds for Ruby, hence the cache.
 * @param {string} language
 * @param {string | Buffer} content
 */
function publish(language, content) {
  // This is zlib and not gzip. Some hosts recognise gzip by its extension or its first bytes and have the browser
  // decompress it, while others do not.
  const file = `${language}-${createHash('sha256').update(content).digest('hex').slice(0, 12)}-zlib.bin`;
  const cached = `${CACHE}/${file}`;
  if (!existsSync(cached)) {
    writeFileSync(`${cached}.part`, deflateSync(content));
    renameSync(`${cached}.part`, cached);
  }
  copyFileSync(cached, `dist/runtimes/${file}`);
  return { name: `runtimes/${file}`, size: statSync(cached).size };
}

/**
 * @param {string} language
 * @param {{ version: string, files: (string | Buffer)[], notice: string, licences: string[] }} runtime
 */
async function writeRuntime(language, { version, files, notice, licences }) {
  const licence = `runtimes/${language}-licences.txt`;
  const texts = licences.map((path) => readFileSync(path, 'utf8'));
  writeFileSync(`dist/${licence}`, [notice, ...texts].join(RULE));
  return {
    version,
    licence,
    files: [await bundleWorker(language), ...files].map((content) => publish(language, content)),
  };
}

/** Gives what www/src/golf/ambient.d.ts calls RUNTIMES. */
export async function writeRuntimes() {
  for (const folder of [CACHE, 'dist/runtimes']) mkdirSync(folder, { recursive: true });
  const { info } = readJson(`${PYODIDE}/pyodide-lock.json`);
  const pyodideVersion = readJson(`${PYODIDE}/package.json`).version;
  return {
    python: await writeRuntime('python', {
      version: info.python.split('.', 2).join('.'),
      files: [
        readFileSync(`${PYODIDE}/pyodide.asm.wasm`),
        readFileSync(`${PYODIDE}/python_stdlib.zip`),
        // No packages are served but the standard library.
        JSON.stringify({ info, packages: {} }),
      ],
      notice: `Python ${info.python} runs here by Pyodide ${pyodideVersion}, whose source is unchanged and is at
https://github.com/pyodide/pyodide. That of its library hiwire is at https://github.com/pyodide/hiwire.
The licences of Pyodide, Python and the libraries inside them follow.`,
      licences: filesIn('www/licences/python'),
    }),
    ruby: await writeRuntime('ruby', {
      version: '3.4',
      files: [readFileSync(`${RUBY}/dist/ruby+stdlib.wasm`)],
      notice: `Ruby runs here by ruby.wasm, from https://github.com/ruby/ruby.wasm. Its licence follows, which covers
@ruby/wasm-wasi too. Then come the notices of Ruby and its libraries, the texts that those point to,
and last the licence of browser_wasi_shim.`,
      licences: [
        `${RUBY}/dist/LICENSE`,
        `${RUBY}/dist/NOTICE`,
        ...filesIn('www/licences/ruby'),
        'node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT',
      ],
    }),
  };
}
