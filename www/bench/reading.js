// How long the largest lists of food take to read, in the shipped wasm.
// Another build's `dist` may be named, to compare with it.

import { loadBuildIn, loadOurBuild } from './builds.js';
import { median, scatter, timed } from './measure.js';

const ROUNDS = 11;

const otherFolder = process.argv[2];
const builds = [await loadOurBuild()];
if (otherFolder !== undefined) builds.push(await loadBuildIn(otherFolder));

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
  const timeEachBuild = () => builds.map(({ slime }) => timed(() => slime.read({ food, n: 0 })).ms);
  const rounds = Array.from({ length: ROUNDS }, timeEachBuild);
  return builds.map((_, build) => median(rounds.map((round) => round[build] ?? 0)));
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
