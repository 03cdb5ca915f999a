import { Slime } from '#wasm';
import { guard } from '../api/instance';
import { SLIME_EXAMPLES, SLIME_MISTAKES } from './examples';
import type { Brush, Move, Panel, Touch } from './panel';
import { below, permutation } from './random';
import { searchControl } from './search-control';
import { cameraButtons, countControl } from './slime-controls';

/** A screen reader hears this many cells of a list; the cursor reaches the rest. */
const MOST_DESCRIBED = 40;

function print(cells: Int32Array | number[]): string {
  return guard(() => Slime.print(cells));
}

function printStart(cells: Int32Array, most = cells.length): string {
  return cells.length > 2 * most ? `${print(cells.subarray(0, 2 * most)).slice(0, -1)},…` : print(cells);
}

/** The place of a cell in a list, or −1. */
function indexOf(cells: Int32Array, [x, y]: [number, number]): number {
  return cells.findIndex((value, at) => at % 2 === 0 && value === x && cells[at + 1] === y) >> 1;
}

/** The cells with one added or taken away; nothing if the brush would do the opposite. */
function toggled(
  cells: Int32Array,
  { target, brush }: Touch<'slime'>,
): { cells: Int32Array; brush: Brush } | undefined {
  const [x, y] = target.cell;
  const others = cells.filter((_, at) => cells[at & ~1] !== x || cells[at | 1] !== y);
  if (others.length < cells.length) return brush === 'add' ? undefined : { cells: others, brush: 'erase' };
  const more = new Int32Array(cells.length + 2);
  more.set(cells);
  more.set([x, y], cells.length);
  return brush === 'erase' ? undefined : { cells: more, brush: 'add' };
}

function editFood(touch: Touch<'slime'>): Move | undefined {
  const { doc, puzzle, words } = touch;
  const food = toggled(puzzle.food, touch);
  if (!food) return undefined;
  const wasAll = puzzle.n === puzzle.food.length / 2;
  return {
    change: { food: print(food.cells), n: wasAll ? '' : doc.n },
    said: food.brush === 'add' ? words.slime.foodAdded : words.slime.foodRemoved,
  };
}

function editNetwork(answer: Int32Array, touch: Touch<'slime'>): Move | undefined {
  const network = toggled(answer, touch);
  if (!network) return undefined;
  const said = network.brush === 'add' ? touch.words.slime.cellAdded : touch.words.slime.cellRemoved;
  return { change: { answer: print(network.cells) }, said, brush: network.brush };
}

export const slime: Panel<'slime'> = {
  examples: SLIME_EXAMPLES,
  opening: 6,
  mistakes: SLIME_MISTAKES,
  random() {
    const [across, down] = [29, 19];
    const places = permutation(across * down).slice(0, 8 + below(12));
    return {
      food: print(places.flatMap((at) => [(at % across) - (across >> 1), Math.floor(at / across) - (down >> 1)])),
      n: '',
    };
  },
  isAnimated: false,

  fields: (words) => [{ name: 'food', label: words.slime.food, rows: 4, placeholder: '(0,0) (2,-1) (3,1)' }],
  answerField: { rows: 4, placeholder: '(0,0) (1,0) (2,-1)' },
  outputHint: '[(0,0),(1,0),(2,-1)]',
  extras: (context, stage) => ({
    puzzle: [countControl(context)],
    result: [searchControl(context)],
    board: [cameraButtons(context, stage)],
  }),

  board: ({ puzzle, solution, answer }) =>
    Slime.board(puzzle.food, answer ?? solution.cells, answer ? solution.cells : []),
  paints: (_, isAnswering) => isAnswering,
  move: (touch) => (touch.answer ? editNetwork(touch.answer, touch) : editFood(touch)),

  describe: ({ puzzle: { food }, solution, answer = solution.cells }, words) =>
    words.slime.describeDish(
      food.length / 2,
      printStart(food, MOST_DESCRIBED),
      answer.length / 2,
      printStart(answer, MOST_DESCRIBED),
    ),
  describeTarget: ({ puzzle, solution, answer = solution.cells }, { cell }, words) =>
    `(${cell.join(', ')}), ${words.slime.describeCell(indexOf(puzzle.food, cell) >= 0, indexOf(answer, cell) >= 0)}`,
  nextFood({ puzzle: { food } }, from, by) {
    const [count, here] = [food.length / 2, indexOf(food, from.cell)];
    const [x, y] = food.subarray(2 * (here < 0 ? 0 : (here + by + count) % count));
    return x === undefined || y === undefined ? undefined : { ...from, cell: [x, y] };
  },
  replayLength: ({ puzzle }) => puzzle.n,

  summary: ({ solution }, words) => words.slime.summary(solution.cells.length / 2, solution.proven),
  praise: ({ solution }, answer, words) => words.slime.praise(answer.length / 2, solution.cells.length / 2),
  noAnswer: () => new Int32Array(),
  ourAnswer: ({ solution }) => solution.cells,
  printAnswer: printStart,
  printPuzzle: ({ food, n }) => ({ food: print(food), n: String(n) }),
};
