// The shipped wasm against published optima. The one argument is a folder of TSPLIB's `.tsp` files and `steinlib.csv`.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadOurBuild } from './builds.js';
import { mean } from './measure.js';

// SteinLib scaled the points of some other sets, so their optima do not fit the files as they are.
const SETS = `att48 eil51 berlin52 st70 eil76 pr76 rat99 kroA100 kroB100 eil101 lin105 bier127 kroA150 rat195 kroA200
  gil262 a280 pr299 lin318 pr439 pcb442 att532 rat575 rat783 pr1002 pcb1173 nrw1379 pr2392 pcb3038 fnl4461`.split(
  /\s+/,
);
const LIMITS_MS = [100, 1000];
/** The columns of steinlib.csv are the group, the file, its nodes, edges and terminals, and the optimum. */
const OPTIMUM_COLUMN = 5;

const folder = process.argv[2] ?? '.';

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(`${message} docs/performance.md says what the folder needs.`);
  process.exit(1);
}

/** @param {string} name */
function read(name) {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path, 'utf8') : stop(`There is no ${path}.`);
}

/**
 * A set's points, turned so that a king's moves between them are their rectilinear distance.
 * @param {string} name
 * @returns {[number, number][]}
 */
function foodOf(name) {
  const section = read(`${name}.tsp`).split('NODE_COORD_SECTION')[1] ?? stop(`${name}.tsp lists no points.`);
  return [...section.matchAll(/^ *\d+[ \t]+(\S+)[ \t]+(\S+)/gm)].map(([, x, y]) => [
    Number(x) + Number(y),
    Number(x) - Number(y),
  ]);
}

const optima = read('steinlib.csv')
  .toLowerCase()
  .split('\n')
  .map((line) => line.split(','));
const present = SETS.filter((name) => existsSync(join(folder, `${name}.tsp`)));
if (present.length === 0) stop(`${folder} has none of the ${SETS.length} sets.`);

const { slime } = await loadOurBuild();

const results = present.map((name) => {
  const row = optima.find(([, file]) => file === `${name.toLowerCase()}fst.stp`) ?? stop(`${name} has no optimum.`);
  const food = foodOf(name);
  // The optimum is a tree's length in steps, and a tree has one more cell than it has steps.
  const fewest = Number(row[OPTIMUM_COLUMN]) + 1;
  // a280 lists a point twice.
  const n = new Set(food.map(String)).size;
  const sizes = LIMITS_MS.map((timeLimitMs) => slime.solve({ food, n }, { timeLimitMs }).cells.length);
  if (sizes.some((size) => size < fewest)) stop(`${name}.tsp is not the set that the optimum is for.`);
  return { name, n, fewest, excess: sizes.map((size) => 100 * (size / fewest - 1)) };
});

console.table(
  results.map(({ name, n, fewest, excess }) => ({
    set: name,
    foods: n,
    'fewest cells': fewest,
    ...Object.fromEntries(excess.map((percent, at) => [`% over at ${LIMITS_MS[at]} ms`, Number(percent.toFixed(3))])),
  })),
);
for (const [at, limit] of LIMITS_MS.entries()) {
  const percent = mean(results.map(({ excess }) => excess[at] ?? 0));
  console.log(`mean of ${results.length} of the ${SETS.length} sets at ${limit} ms: ${percent.toFixed(2)}% over`);
}
