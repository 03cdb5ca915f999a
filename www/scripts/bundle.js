// esbuild, with our settings.

import { build } from 'esbuild';

/** @type {import('esbuild').BuildOptions} */
const DEFAULTS = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['chrome123', 'firefox125', 'safari17.5'],
  loader: { '.html': 'text', '.py': 'text', '.rb': 'text' },
};

/**
 * @param {string} entry a path in www/src
 * @param {import('esbuild').BuildOptions} [options]
 * @returns {Promise<{ text: string, inputs: string[] }>} `inputs` are the files that went into it
 */
export async function bundle(entry, options) {
  const entryPoints = [`www/src/${entry}`];
  const { outputFiles, metafile } = await build({ ...DEFAULTS, entryPoints, ...options, write: false, metafile: true });
  return { text: outputFiles[0]?.text ?? '', inputs: Object.keys(metafile.inputs) };
}
