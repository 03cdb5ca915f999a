// The solvers of this build against those of another, whose dist/ is the argument: the same answers, and how fast.

import { isDeepStrictEqual } from 'node:util';
import { loadBuildIn, loadOurBuild } from './builds.js';
import { median, scatter, timed } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

const ROUNDS = 9;
const ours = await loadOurBuild();
const theirs = await loadBuildIn(process.argv[2] ?? '');

/**
 * @param {number} foods
 * @param {number} side
 * @param {number} n
 * @param {number} [timeLimitMs]
 * @returns {(build: Fairway) => unknown}
 */
function slimeJob(foods, side, n, timeLimitMs) {
  const food = scatter(foods, side);
  return ({ slime }) => slime.solve({ food, n }, { timeLimitMs });
}

const houses = ours.doorknob.cases({ count: 2000 });
const games = ours.bingo.cases({ count: 2000 });
/** @type {Record<string, (build: Fairway) => unknown>} */
const JOBS = {
  '2,000 houses': ({ doorknob }) => houses.map(doorknob.solve),
  '2,000 bingo games': ({ bingo }) => games.map(bingo.solve),
  'a proof for 20 foods': slimeJob(20, 100, 20),
  '1,000 foods, fixed work': slimeJob(1000, 2000, 1000),
  'half of those': slimeJob(1000, 2000, 500),
  '100,000 foods, first network': slimeJob(100_000, 2000, 100_000, 0),
};

console.table(
  Object.entries(JOBS).map(([job, run]) => {
    const isSameAnswer = isDeepStrictEqual(run(ours), run(theirs));
    // The builds take turns, so that a busy moment slows them alike.
    const ratios = Array.from({ length: ROUNDS }, () => {
      const ourMs = timed(() => run(ours)).ms;
      const theirMs = timed(() => run(theirs)).ms;
      return ourMs / theirMs;
    });
    return { job, 'same answer': isSameAnswer, 'time, of the other’s': Number(median(ratios).toFixed(2)) };
  }),
);
