// The published types.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

/**
 * Each entry's types by file name, for `import` and for `require`.
 * @returns {Promise<Record<string, string>>}
 */
export async function declarations() {
  const index = await moduleTypes();
  return {
    'index.d.ts': index,
    'embed.d.ts': elementTypes('element', 'js'),
    'npm/react.d.ts': elementTypes('react-types', 'js').replaceAll("'./", "'../"),
    'npm/index.d.cts': index,
    'npm/embed.d.cts': elementTypes('element', 'cjs'),
    'npm/react.d.cts': elementTypes('react-types', 'cjs'),
  };
}

/**
 * A file of types, whose imports name the published files.
 * @param {string} name
 * @param {'js' | 'cjs'} extension
 */
function elementTypes(name, extension) {
  return readFileSync(`www/src/api/${name}.d.ts`, 'utf8')
    .replaceAll("'./public'", `'./index.${extension}'`)
    .replaceAll("'./element'", `'./embed.${extension}'`);
}

/** The module's interface in one file, with the types from Rust that it reaches. */
async function moduleTypes() {
  const compilerOptions = { paths: { '#wasm': [resolve('target/bindings/fairway.d.ts')] } };
  const bundle = await rollup({ input: 'www/src/api/public.d.ts', plugins: [dts({ compilerOptions })] });
  const { output } = await bundle.generate({ format: 'es' });
  // The bindings' own references name libraries that the public types do not need.
  return output[0].code.replace(/^(\/\/\/ <reference|\/\* [te]slint).*\n/gm, '');
}
