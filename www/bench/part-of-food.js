// Slime with only part of the food, in the shipped wasm: how close its bound comes, and how steadily it grows with N.

import { loadOurBuild } from './builds.js';
import { mean, scatter } from './measure.js';

const { slime } = await loadOurBuild();
const ONE_SECOND = { timeLimitMs: 1000 };

const sets = [scatter(100, 100), scatter(100, 1000), scatter(300, 200), scatter(1000, 2000)];
console.table(
  [100, 99, 95, 90, 80, 70, 50, 25].map((percent) => {
    const gaps = sets.map((food) => {
      const { cells, lowerBound } = slime.solve({ food, n: (food.length * percent) / 100 }, ONE_SECOND);
      return 100 * (1 - lowerBound / cells.length);
    });
    return { '% of the food': percent, 'mean gap, %': Number(mean(gaps).toFixed(1)) };
  }),
);

const STEPS = 12;
console.table(
  [495, 988].flatMap((from) =>
    [1, 2, 3].map((seed) => {
      const food = scatter(1000, 2000, seed);
      const sizeAt = (/** @type {number} */ n) => slime.solve({ food, n }, ONE_SECOND).cells.length;
      const sizes = Array.from({ length: STEPS + 1 }, (_, step) => sizeAt(from + step));
      const excesses = sizes.slice(1).map((size, step) => 100 * ((sizes[step] ?? 0) / size - 1));
      return {
        'N, of 1,000': `${from} to ${from + STEPS}`,
        seed,
        'steps the wrong way': excesses.filter((excess) => excess > 0).length,
        'N − 1 over N at most, %': Number(Math.max(...excesses).toFixed(2)),
      };
    }),
  ),
);
