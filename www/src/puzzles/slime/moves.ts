// What a touch on the dish does.

import type { Cell, Target } from '#wasm';
import type { PuzzleOf } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import { count, indexOf, isCorner, joined, print, toggled } from './cells';
import { keepCount } from './count';

/** The most cells that a drag fills in between two of its targets. */
const LONGEST_STEP = 1000;

export function move(touch: Touch<'slime'>): Move<'slime'> | undefined {
  return touch.answer ? editNetwork(touch.answer, touch) : editFood(touch);
}

function editFood({ doc, puzzle, target, words }: Touch<'slime'>): Move<'slime'> {
  const food = toggled(puzzle.food, target.cell);
  const kept = keepCount(doc, puzzle);
  const n = Math.min(count(food), kept.most ? Number(kept.most) : Infinity);
  return {
    edit: { position: { puzzle: { food, n }, answer: undefined }, change: { food: print(food), ...kept } },
    announcement: food.length > puzzle.food.length ? words.foodAdded : words.foodRemoved,
  };
}

/** A tap draws a cell or erases it. A drag erases no earlier work, so that it can grow a branch out of the network. */
function editNetwork(before: Int32Array, touch: Touch<'slime'>): Move<'slime'> | undefined {
  const { puzzle, target, previous = target, manner, brush, words } = touch;
  const [x, y] = target.cell;
  const [fromX, fromY] = previous.cell;
  const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY), 1);
  if (steps > LONGEST_STEP) return { announcement: words.strokeTooLong, isRefused: true };
  // Zoomed out, the pointer passes several cells from one pixel to the next.
  const along = (step: number): Cell => [
    Math.round(fromX + ((x - fromX) * step) / steps),
    Math.round(fromY + ((y - fromY) * step) / steps),
  ];
  const path = Array.from({ length: steps }, (_, at) => along(at + 1));
  const drawn = manner === 'drag' ? joined(before, path) : toggled(before, target.cell);
  // A slanting drag would leave a staircase, whose corners are spare. So the cell that this drag drew last is removed
  // if it has become such a corner.
  const hasMoved = x !== fromX || y !== fromY;
  const leavesLastDrawn = hasMoved && brush === 'add' && indexOf(before, previous.cell) === count(before) - 1;
  const cutsCorner = leavesLastDrawn && indexOf(puzzle.food, previous.cell) < 0 && isCorner(drawn, previous.cell);
  const isAdded = drawn.length > before.length;
  if (drawn.length === before.length && !cutsCorner) return undefined;
  const answer = cutsCorner ? toggled(drawn, previous.cell) : drawn;
  return {
    edit: { position: { puzzle, answer }, change: { answer: print(answer) } },
    announcement: isAdded ? words.cellAdded : words.cellRemoved,
    brush: isAdded ? 'add' : undefined,
  };
}

/** The food after or before the one at `from`, or else the first. */
export function nextFood({ food }: PuzzleOf<'slime'>, from: Target, by: 1 | -1): Target | undefined {
  const here = indexOf(food, from.cell);
  const next = here < 0 ? 0 : (here + by + count(food)) % count(food);
  const [x, y] = food.subarray(2 * next);
  return x === undefined || y === undefined ? undefined : { ...from, cell: [x, y] };
}
