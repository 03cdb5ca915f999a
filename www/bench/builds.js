// Loads the public module of a build.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @import { Fairway } from '../src/api/public' */

/** The build in this checkout's dist/. */
export function loadOurBuild() {
  return loadModule(new URL('../../dist/index.js', import.meta.url));
}

/** @param {string} folder the dist/ of another build */
export function loadBuildIn(folder) {
  return loadModule(pathToFileURL(resolve(folder, 'index.js')));
}

/**
 * @param {URL} url
 * @returns {Promise<Fairway>}
 */
async function loadModule(url) {
  const { load } = await import(url.href);
  return load();
}
