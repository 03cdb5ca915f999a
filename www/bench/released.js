// Slime's networks against those of the release whose dist/ is the argument: how quickly the first comes, and how large
// each is.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { quantile, SIZES, scatter } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

const ROUNDS = 15;
const FIRST = { timeLimitMs: 0 };

/** @type {(url: URL) => Promise<Fairway['slime']>} */
const slimeOf = async ({ href }) => (await (await import(href)).load()).slime;
const ours = await slimeOf(new URL('../../dist/index.js', import.meta.url));
const released = await slimeOf(pathToFileURL(resolve(process.argv[2] ?? '', 'index.js')));

const crowd = scatter(100_000, 2000);
/** @type {(slime: Fairway['slime'], n: number) => number} */
function firstMs(slime, n) {
  const start = performance.now();
  slime.solve({ food: crowd, n }, FIRST);
  return performance.now() - start;
}
// They take turns, so that a busy moment slows them alike.
const rounds = Array.from({ length: ROUNDS }, () => ({
  all: firstMs(ours, 100_000),
  half: firstMs(ours, 50_000),
  before: firstMs(released, 100_000),
}));
/** @param {(round: { all: number, half: number, before: number }) => number} figure */
const median = (figure) => Number(quantile(rounds.map(figure), 0.5).toFixed(2));
console.table({
  'first network on 100,000 foods, ms': median(({ all }) => all),
  'of the release’s time (target 0.6)': median(({ all, before }) => all / before),
  'half of the food, of that time (target 1.5)': median(({ all, half }) => half / all),
});

console.table(
  SIZES.map(([foods, side, n]) => {
    const puzzle = { food: scatter(foods, side), n };
    /** @param {{ timeLimitMs?: number }} options */
    const change = (options) => {
      const ratio = ours.solve(puzzle, options).cells.length / released.solve(puzzle, options).cells.length;
      return Number((100 * (ratio - 1)).toFixed(2));
    };
    return { foods, N: n, 'first, % larger': change(FIRST), 'fixed work, % larger': change({}) };
  }),
);
