// The solvers of this build against those of another, whose dist/ is the argument: the same answers, and how fast.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { quantile, scatter } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

const ROUNDS = 9;
const urls = [
  new URL('../../dist/index.js', import.meta.url),
  pathToFileURL(resolve(process.argv[2] ?? '', 'index.js')),
];
/** @type {Fairway[]} */
const builds = await Promise.all(urls.map(async ({ href }) => (await import(href)).load()));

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

const houses = builds[0]?.doorknob.cases({ count: 2000 }) ?? [];
const games = builds[0]?.bingo.cases({ count: 2000 }) ?? [];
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
    const [ours, theirs] = builds.map(run);
    // The builds take turns, so that a busy moment slows them alike.
    const ratios = Array.from({ length: ROUNDS }, () => {
      const [ourMs = 0, theirMs = 0] = builds.map((build) => {
        const start = performance.now();
        run(build);
        return performance.now() - start;
      });
      return ourMs / theirMs;
    });
    const ratio = Number(quantile(ratios, 0.5).toFixed(2));
    return { job, 'same answer': isDeepStrictEqual(ours, theirs), 'time, of the other’s': ratio };
  }),
);
