// How hard each level's holes are for a simulated player, and how long holes and hints take in the shipped wasm.

import { loadOurBuild } from './builds.js';
import { mean, median, quantile, scatter, seededRandom } from './measure.js';
import { players } from './players.js';

const api = await loadOurBuild();

const TIMED_SEEDS = 2000;
const PLAYED_SEEDS = 200;
const GAMES = 50;

/**
 * Processor time, which leaves out the waits on a busy machine.
 * @param {() => unknown} work
 */
function processorMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * The median and the slowest of some jobs. The slowest 2% are timed again, since compiling or collecting garbage can
 * delay any job.
 * @param {(() => unknown)[]} jobs
 */
function medianAndSlowest(jobs) {
  const timed = jobs.map((job) => ({ job, ms: processorMs(job) })).sort((a, b) => b.ms - a.ms);
  for (const slow of timed.slice(0, jobs.length / 50)) {
    for (let again = 0; again < 3; again++) slow.ms = Math.min(slow.ms, processorMs(slow.job));
  }
  const all = timed.map(({ ms }) => ms);
  return { 'median ms': Number(median(all).toFixed(1)), 'slowest ms': Number(quantile(all, 1).toFixed(1)) };
}

for (const kind of /** @type {const} */ (['hidden', 'doorknob', 'bingo', 'slime'])) {
  const random = seededRandom(1);
  const rows = [1, 2, 3, 4, 5, 6, 7].map((level) => {
    const makers = Array.from({ length: TIMED_SEEDS }, (_, seed) => () => api[kind].hole({ seed, level }));
    const holes = makers.slice(0, PLAYED_SEEDS).map((make) => /** @type {never} */ (make()));
    const games = holes.flatMap((hole) => Array.from({ length: GAMES }, () => players[kind](hole, random, api)));
    return {
      kind,
      level,
      'mean par': Number(mean(holes.map(({ par }) => par)).toFixed(1)),
      'games at par, %': Number(((100 * games.filter(Boolean).length) / games.length).toFixed(1)),
      ...medianAndSlowest(makers),
    };
  });
  console.table(rows);
}

const hints = Array.from({ length: 100 }, (_, at) => {
  const puzzle = { food: scatter(10, 16, at + 1), n: 10 };
  const cells = scatter(40, 30, at + 101);
  return () => api.slime.hint(puzzle, cells);
});
console.log('slime.hint, 10 foods in 16x16, from 40 cells in 30x30:', medianAndSlowest(hints));
