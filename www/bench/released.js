// Slime's networks against those of the release whose dist/ is the argument: how quickly the first comes, and how large
// each is.

import { loadBuildIn, loadOurBuild } from './builds.js';
import { median, SIZES, scatter, timed } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

const ROUNDS = 15;
const NO_SEARCH = { timeLimitMs: 0 };

const { slime: ours } = await loadOurBuild();
const { slime: released } = await loadBuildIn(process.argv[2] ?? '');

const largestFood = scatter(100_000, 2000);
/** @type {(slime: Fairway['slime'], n: number) => number} */
function firstMs(slime, n) {
  return timed(() => slime.solve({ food: largestFood, n }, NO_SEARCH)).ms;
}
// They take turns, so that a busy moment slows them alike.
const rounds = Array.from({ length: ROUNDS }, () => ({
  all: firstMs(ours, 100_000),
  half: firstMs(ours, 50_000),
  before: firstMs(released, 100_000),
}));
/** @param {(round: { all: number, half: number, before: number }) => number} figure */
const medianOf = (figure) => Number(median(rounds.map(figure)).toFixed(2));
console.table({
  'first network on 100,000 foods, ms': medianOf(({ all }) => all),
  'of the release’s time (target 0.6)': medianOf(({ all, before }) => all / before),
  'half of the food, of that time (target 1.5)': medianOf(({ all, half }) => half / all),
});

console.table(
  SIZES.map(([foods, side, n]) => {
    const puzzle = { food: scatter(foods, side), n };
    /** @param {{ timeLimitMs?: number }} options */
    const change = (options) => {
      const ratio = ours.solve(puzzle, options).cells.length / released.solve(puzzle, options).cells.length;
      return Number((100 * (ratio - 1)).toFixed(2));
    };
    return { foods, N: n, 'first, % larger': change(NO_SEARCH), 'fixed work, % larger': change({}) };
  }),
);
