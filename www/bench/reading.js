// How long the most foods take to read, in the shipped wasm. Another build's `dist` may be named, to compare with it.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantile, scatter } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

const ROUNDS = 11;

const folders = [new URL('../../dist', import.meta.url).href, ...process.argv.slice(2, 3).map(asUrl)];
/** @type {Fairway[]} */
const builds = await Promise.all(folders.map(async (folder) => (await import(`${folder}/index.js`)).load()));

/** @param {string} path */
function asUrl(path) {
  return pathToFileURL(resolve(path)).href;
}

/** @type {Record<string, (food: [number, number][]) => string>} */
const SPELLINGS = {
  'pairs in brackets': (food) => `[${food.map(([x, y]) => `(${x},${y})`).join(',')}]`,
  'one pair a line': (food) => food.map(([x, y]) => `${x} ${y}`).join('\n'),
  'with decimals': (food) => food.map(([x, y]) => `${x}.0\t${y}.0`).join('\r\n'),
  'CSV with a header': (food) => `name,x,y\n${food.map(([x, y]) => `oat,${x},${y}`).join('\n')}`,
  objects: (food) => JSON.stringify(food.map(([x, y]) => ({ x, y }))),
};

/**
 * The median time of each build. They take turns, so that a busy moment slows them alike.
 * @param {string} food
 */
function milliseconds(food) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    builds.map(({ slime }) => {
      const start = performance.now();
      slime.read({ food, n: 0 });
      return performance.now() - start;
    }),
  );
  return builds.map((_, build) =>
    quantile(
      rounds.map((round) => round[build] ?? 0),
      0.5,
    ),
  );
}

for (const count of [20_000, 200_000]) {
  const food = scatter(count, 2000);
  console.table(
    Object.entries(SPELLINGS).map(([spelling, write]) => {
      const [own = 0, other] = milliseconds(write(food));
      const comparison = other ? { 'other ms': Math.round(other), ratio: Number((own / other).toFixed(2)) } : {};
      return { foods: count, spelling, ms: Math.round(own), ...comparison };
    }),
  );
}
