// The solvers in the shipped wasm, through the public module. The first network is the spanning-tree baseline.

import { loadOurBuild } from './builds.js';
import { mean, median, quantile, SIZES, scatter, timed } from './measure.js';

const { doorknob, bingo, slime } = await loadOurBuild();

/**
 * The time of one call. A thousand calls take as many milliseconds as one takes microseconds.
 * @param {() => unknown} work
 */
function microseconds(work) {
  const rounds = Array.from({ length: 9 }, () => timed(() => Array.from({ length: 1000 }, work)).ms);
  return `${median(rounds).toFixed(1)} µs`;
}

const house = ['D    D       D     D', '    D', '', '              D  D'];
const calls = bingo.cases({ count: 31 })[30]?.calls ?? [];
console.log(
  'doorknob.solve:',
  microseconds(() => doorknob.solve({ keys: 'helloworld123', house })),
);
console.log(
  'bingo.solve:',
  microseconds(() => bingo.solve({ calls })),
);

const largest = { food: scatter(100_000, 2000), n: 100_000 };
const before = process.memoryUsage().external;
slime.solve(largest, { timeLimitMs: 0 });
const megabytes = Math.round((process.memoryUsage().external - before) / 2 ** 20);
console.log(`memory for a first network on 100,000 foods: ${megabytes} MB`);

const proofs = [1, 2, 3, 4, 5].flatMap((seed) =>
  Array.from({ length: 21 }, (_, n) =>
    timed(() => slime.solve({ food: scatter(20, 100, seed), n }, { timeLimitMs: 10_000 })),
  ),
);
const proofTimes = proofs.map(({ ms }) => ms);
const medianMs = median(proofTimes).toFixed(0);
const slowestMs = quantile(proofTimes, 1).toFixed(0);
const proven = proofs.filter(({ result }) => result.proven).length;
console.log(
  `20 foods in 100x100, every N: ${proven} of ${proofs.length} proven, median ${medianMs} ms, slowest ${slowestMs} ms`,
);

/**
 * The puzzles whose gap to the lower bound is measured: their foods, and the side of their square.
 * @type {[number, number][]}
 */
const GAP_SIZES = [
  [60, 30],
  [100, 100],
  [300, 200],
  [1000, 2000],
  [3000, 20_000],
];
console.table(
  GAP_SIZES.map(([foods, side]) => {
    /** @param {number | undefined} timeLimitMs */
    const meanGap = (timeLimitMs) => {
      const gaps = [1, 2, 3].map((seed) => {
        const { cells, lowerBound } = slime.solve({ food: scatter(foods, side, seed), n: foods }, { timeLimitMs });
        return 100 * (1 - lowerBound / cells.length);
      });
      return Number(mean(gaps).toFixed(2));
    };
    return { foods, side, 'first gap, %': meanGap(0), 'at 0.1 s': meanGap(100), 'fixed work': meanGap(undefined) };
  }),
);

console.table(
  SIZES.map(([foods, side, n]) => {
    const puzzle = { food: scatter(foods, side), n };
    const first = timed(() => slime.solve(puzzle, { timeLimitMs: 0 }));
    const best = timed(() => slime.solve(puzzle));
    const spanningTree = first.result.cells;
    /** @param {unknown[]} cells */
    const ratio = (cells) => Number((cells.length / spanningTree.length).toFixed(4));
    return {
      foods,
      N: n,
      'spanning tree': spanningTree.length,
      'first ms': Math.round(first.ms),
      'judge ms': Math.round(timed(() => slime.check(puzzle, spanningTree)).ms),
      'at 0.1 s': ratio(slime.solve(puzzle, { timeLimitMs: 100 }).cells),
      'fixed work': best.result.cells.length,
      'of spanning': ratio(best.result.cells),
      'fixed ms': Math.round(best.ms),
    };
  }),
);
