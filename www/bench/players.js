// A simulated player for each puzzle. Each plays one game, and says whether it made par.

/** @import { Fairway, HiddenPuzzle, Hole, Round } from '../src/api/public' */
/** @typedef {() => number} Random gives a number from 0 up to 1 */

const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
/** How far off a distance that is judged by eye may be, as a share of it. */
const ERROR_BY_EYE = 0.3;
/**
 * How many calls each shape of a pattern needs under each letter.
 * @type {Record<string, string[]>}
 */
const SHAPES = {
  line: ['11011', '50000', '05000', '00400', '00050', '00005'],
  stamp: ['22000', '00022'],
  corners: ['20002'],
};

/** @type {(distance: number, random: Random) => number} */
const byEye = (distance, random) => distance * (1 + ERROR_BY_EYE * (2 * random() - 1));

/**
 * The cell of the floor that a key stands on.
 * @param {string} key
 */
function cellOfKey(key) {
  const row = KEY_ROWS.findIndex((keys) => keys.includes(key));
  return { row, column: row + 2 * (KEY_ROWS[row]?.indexOf(key) ?? 0) };
}

/**
 * The item with the least score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 */
function minBy(items, score) {
  const scores = items.map(score);
  return /** @type {T} */ (items[scores.indexOf(Math.min(...scores))]);
}

/**
 * For each key, lights the knob that looks nearest in a straight line.
 * @param {Round['holes'][0]} hole
 * @param {Random} random
 * @param {Fairway} api
 */
function doorknob({ puzzle }, random, api) {
  const marks = puzzle.house.map((row) => [...row]);
  const knobs = marks.flatMap((line, row) =>
    line.flatMap((mark, column) => (mark === 'D' ? { line, row, column } : [])),
  );
  for (const key of new Set(puzzle.keys)) {
    const { row, column } = cellOfKey(key);
    const knob = minBy(knobs, (knob) => byEye(Math.hypot(knob.row - row, knob.column - column), random));
    knob.line[knob.column] = 'F';
  }
  const house = marks.map((line) => line.join(''));
  return api.doorknob.check(puzzle, house).ok;
}

/**
 * Takes the shape that looks as if the list of calls will fill it soonest.
 * @param {Round['holes'][1]} hole
 * @param {Random} random
 */
function bingo({ puzzle: { calls, pattern } }, random) {
  /**
   * The turn on which a letter has had this many calls.
   * @type {(needed: number, letter: number) => number}
   */
  const turnOf = (needed, letter) => {
    const turns = calls.flatMap((call, at) => (Math.floor((call - 1) / 15) === letter ? at + 1 : []));
    return needed === 0 ? 0 : (turns[needed - 1] ?? Number.POSITIVE_INFINITY);
  };
  const finishingTurns = (SHAPES[String(pattern ?? 'line')] ?? []).map((needs) =>
    Math.max(...[...needs].map(Number).map(turnOf)),
  );
  return minBy(finishingTurns, (turn) => byEye(turn, random)) === Math.min(...finishingTurns);
}

/**
 * Starts on any oat, and keeps joining the oat that is nearest to the network, by any shortest path.
 * @param {Round['holes'][2]} hole
 * @param {Random} random
 */
function slime({ puzzle: { food, n }, par }, random) {
  /** @typedef {[number, number]} Cell */
  /** @type {(a: Cell, b: Cell) => number} */
  const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  /** @type {(cell: Cell) => Cell[]} */
  const around = ([x, y]) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => /** @type {Cell} */ ([x + dx, y + dy])));
  const firstOat = minBy(food, () => random());
  const network = [firstOat];
  for (;;) {
    const waiting = food.filter((oat) => network.every((cell) => distance(cell, oat) > 0));
    if (food.length - waiting.length >= n) return network.length === par;
    // Distances are whole, so the random part only breaks ties.
    const gaps = waiting.flatMap((oat) => network.map((cell) => ({ oat, cell })));
    let { oat, cell } = minBy(gaps, (gap) => distance(gap.oat, gap.cell) + random());
    while (distance(cell, oat) > 0) {
      cell = minBy(around(cell), (next) => distance(next, oat) + random());
      network.push(cell);
    }
  }
}

/**
 * Places each knob that is some clue's only spot, and else takes the open cell that meets the most clues.
 * @param {Hole<HiddenPuzzle>} hole
 * @param {Random} random
 * @param {Fairway} api
 */
function hidden({ puzzle }, random, api) {
  const [first, last] = puzzle.columns;
  const floor = KEY_ROWS.flatMap((_, row) =>
    Array.from({ length: last - first + 1 }, (_, at) => ({ row, column: first + at })),
  );
  // Each clue becomes a function that says how many steps a cell lies beyond the clue's distance from its key.
  const clues = Object.entries(puzzle.clues).map(([key, distance]) => {
    const { row, column } = cellOfKey(key);
    return (/** @type {(typeof floor)[0]} */ cell) =>
      Math.abs(cell.row - row) + Math.abs(cell.column - column) - distance;
  });
  const open = floor.filter((cell) => clues.every((stepsPast) => stepsPast(cell) >= 0));
  // For each clue that no knob meets yet, the cells that would meet it.
  let rings = clues.map((stepsPast) => open.filter((cell) => stepsPast(cell) === 0));
  const knobs = [];
  while (knobs.length < puzzle.knobs) {
    const onlySpot = rings.find((ring) => ring.length === 1)?.[0];
    const knob = onlySpot ?? minBy(open, (cell) => random() - rings.filter((ring) => ring.includes(cell)).length);
    rings = rings.filter((ring) => !ring.includes(knob));
    knobs.push([knob.row, knob.column]);
  }
  return api.hidden.check(puzzle, knobs).ok;
}

export const players = { hidden, doorknob, bingo, slime };
