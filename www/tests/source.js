// Modules of www/src for unit tests in Node, with their wasm running.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const BUNDLES = new URL('../../node_modules/.cache/fairway/', import.meta.url);

/** All the exports of these modules, from one bundle. */
export async function importSource(...modules) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: [...modules, 'engine/instance'].map((name) => `export * from './${name}';`).join(''),
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    write: false,
    define: { IS_OWN_SCRIPT: 'false', IS_SINGLE_FILE: 'false' },
    loader: { '.html': 'text' },
  });
  // As a file, it has a short name in a stack trace. Playwright compiles nothing under node_modules.
  const file = new URL(`${process.pid}-${outputFiles[0].hash.replaceAll('/', '_')}.mjs`, BUNDLES);
  mkdirSync(BUNDLES, { recursive: true });
  writeFileSync(file, outputFiles[0].contents);
  const source = await import(file.href);
  rmSync(file);
  await source.instantiate(new WebAssembly.Module(readFileSync(new URL('../../dist/fairway.wasm', import.meta.url))));
  return source;
}
