// The solvers in the shipped wasm, through the public module. The first network is the spanning-tree baseline.

import { mean, quantile, SIZES, scatter } from './measure.js';

/** @import { Fairway } from '../src/api/public' */

/** @type {Fairway} */
const { doorknob, bingo, slime } = await (await import(new URL('../../dist/index.js', import.meta.url).href)).load();

/**
 * @template T
 * @param {() => T} work
 * @returns {[T, number]} the result, and the milliseconds that it took
 */
function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** @param {() => unknown} work */
function microseconds(work) {
  const rounds = Array.from({ length: 9 }, () => timed(() => Array.from({ length: 1000 }, work))[1]);
  return `${quantile(rounds, 0.5).toFixed(1)} µs`;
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

const crowd = { food: scatter(100_000, 2000), n: 100_000 };
const before = process.memoryUsage().external;
slime.solve(crowd, { timeLimitMs: 0 });
console.log(
  `memory for a first network on 100,000 foods: ${Math.round((process.memoryUsage().external - before) / 2 ** 20)} MB`,
);

const proofs = [1, 2, 3, 4, 5].flatMap((seed) =>
  Array.from({ length: 21 }, (_, n) =>
    timed(() => slime.solve({ food: scatter(20, 100, seed), n }, { timeLimitMs: 10_000 })),
  ),
);
const [median, slowest] = [0.5, 1].map((share) =>
  quantile(
    proofs.map(([, ms]) => ms),
    share,
  ).toFixed(0),
);
const proven = proofs.filter(([solution]) => solution.proven).length;
console.log(
  `20 foods in 100x100, every N: ${proven} of ${proofs.length} proven, median ${median} ms, slowest ${slowest} ms`,
);

/** @type {[number, number][]} */
const BOUNDED = [
  [60, 30],
  [100, 100],
  [300, 200],
  [1000, 2000],
  [3000, 20_000],
];
console.table(
  BOUNDED.map(([foods, side]) => {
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
    const [{ cells: first }, firstMs] = timed(() => slime.solve(puzzle, { timeLimitMs: 0 }));
    const [{ cells: best }, bestMs] = timed(() => slime.solve(puzzle));
    /** @param {unknown[]} cells */
    const ratio = (cells) => Number((cells.length / first.length).toFixed(4));
    return {
      foods,
      N: n,
      'spanning tree': first.length,
      'first ms': Math.round(firstMs),
      'judge ms': Math.round(timed(() => slime.check(puzzle, first))[1]),
      'at 0.1 s': ratio(slime.solve(puzzle, { timeLimitMs: 100 }).cells),
      'fixed work': best.length,
      'of spanning': ratio(best),
      'fixed ms': Math.round(bestMs),
    };
  }),
);
