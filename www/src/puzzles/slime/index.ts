import type { Fault } from '#wasm';
import { bySize } from '../../game/scoring';
import type { Puzzle } from '../../screens/puzzle';
import type { BoardPart } from '../../screens/puzzle/board';
import type { GamePart } from '../../screens/puzzle/game';
import type { SolverPart } from '../../screens/puzzle/solver';
import { count, indexOf, print } from './cells';
import { CountControl, SearchControl } from './controls';
import { followCount } from './count';
import { english } from './english';
import { examples, lessons, mistakes, opening, random } from './examples';
import { Explorer } from './explorer';
import { percentOver } from './gap';
import { golf } from './golf';
import { move, nextFood } from './moves';
import { search } from './search';
import { treeCaption } from './tree';

const MAX_CELLS_SHOWN = 150;
/** A screen reader hears this many cells of a list; the cursor reaches the rest. */
const MAX_CELLS_DESCRIBED = 40;

/** How far a network has come, if its only faults are those of being unfinished. */
function growthOf(wanted: number, faults: Fault[]): { eaten: number; pieces: number } | undefined {
  let eaten = wanted;
  let pieces = 1;
  for (const fault of faults) {
    if (fault.code === 'food-count' && fault.params.found < wanted) eaten = fault.params.found;
    else if (fault.code === 'disconnected') pieces = fault.params.pieces;
    else return undefined;
  }
  return { eaten, pieces };
}

const board: BoardPart<'slime'> = {
  embedHeights: { board: { min: 560, max: 660 }, figure: { min: 240, max: 400 } },
  isPanned: true,
  quietFaults: ['food-count'],
  answerIn: (solution) => solution.cells,
  describe: ({ puzzle: { food }, answer }, words) =>
    words.describeDish(
      count(food),
      print(food, MAX_CELLS_DESCRIBED),
      count(answer),
      print(answer, MAX_CELLS_DESCRIBED),
    ),
  describeTarget: ({ puzzle, answer }, { cell }, words) =>
    `(${cell.join(', ')}), ${words.describeCell(indexOf(puzzle.food, cell) >= 0, indexOf(answer, cell) >= 0)}`,
  controls: { Status: SearchControl },
};

const game: GamePart<'slime'> = {
  scoring: bySize(count),
  hasNoWin: ({ puzzle }) => puzzle.food.length === 0,
  lessons,
  goal: ({ food, n }, words) => words.goal(n, count(food)),
  progress({ puzzle, answer }, faults, words) {
    const growth = growthOf(puzzle.n, faults);
    return growth && words.progress(growth.eaten, puzzle.n, count(answer), growth.pieces);
  },
  spoilers: [],
  tally({ puzzle }, faults, _par, words) {
    const { eaten, pieces } = growthOf(puzzle.n, faults) ?? { eaten: 0, pieces: 1 };
    return words.tally(puzzle.n, eaten, pieces);
  },
  objection({ puzzle }, faults, _par, words) {
    if (growthOf(puzzle.n, faults)) return undefined;
    if (faults.some(({ code }) => code === 'food-count')) return words.wrongOats(puzzle.n);
    return faults.some(({ code }) => code === 'removable') ? words.spareCell : undefined;
  },
  place: (cell) => `(${cell.join(', ')})`,
};

const solver: SolverPart<'slime'> = {
  source: { title: 'Slime Molds Can Count!', href: 'https://codegolf.stackexchange.com/questions/48669' },
  labels: (words) => words,
  boxes: { food: { rows: 4, placeholder: '(0,0) (2,-1) (3,1)' } },
  answerBox: { rows: 4, placeholder: '(0,0) (1,0) (2,-1)' },
  examples: { worked: examples, opening, standard: 6, mistakes, random },
  replay: {
    length: ({ puzzle }) => puzzle.n,
    wholeMs: 3500,
    caption: (moment, words) => (moment.is === 'spread' ? words.moment(moment) : undefined),
  },
  controls: { Fields: CountControl, Settings: CountControl, Explore: Explorer },
  premise: ({ food, n }, words) => words.premise(n, count(food)),
  cue: { field: 'food', text: (_solved, input, words) => words.cue(input === 'touch') },
  summary: ({ size, lowerBound, isFinal }, words) => words.summary(size, isFinal, percentOver(size, lowerBound)),
  praise: ({ answer, size }, isSearching, words) =>
    isSearching ? words.praiseSoFar(count(answer)) : words.praise(count(answer), size),
  search,
  treeCaption,
  preview: (cells) => (count(cells) > MAX_CELLS_SHOWN ? print(cells, MAX_CELLS_SHOWN) : undefined),
};

export const slime: Puzzle<'slime'> = {
  kind: 'slime',
  english,
  icon: 'm7 17 5-5V7m0 5h5M12 7a2 2 0 1 0 0-4 2 2 0 0 0 0 4Zm5 5a2 2 0 1 0 4 0 2 2 0 0 0-4 0ZM7 17a2 2 0 1 0-3 3 2 2 0 0 0 3-3Z',
  accent: { light: '#4a7012', dark: '#b5d95a' },
  model: {
    fields: ['food', 'n'],
    mainField: 'food',
    privateFields: ['most'],
    solvedWith: ['most'],
    follow: followCount,
  },
  board,
  moves: { move, paints: (_target, state) => state.screen === 'answer', jump: nextFood },
  game,
  solver,
  golf,
};
