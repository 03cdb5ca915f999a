import { bingoLine } from '#wasm';
import { guard } from '../../engine/instance';
import type { PuzzleOf } from '../../engine/puzzle';
import { byMoves } from '../../game/scoring';
import type { Puzzle } from '../../screens/puzzle';
import type { BoardPart } from '../../screens/puzzle/board';
import type { GamePart } from '../../screens/puzzle/game';
import type { SolverPart } from '../../screens/puzzle/solver';
import { facts, isCentre, letterOf, numberAt, type Square, winningColumn } from './card';
import { FillButton, OddsExplorer } from './controls';
import { english } from './english';
import { examples, lessons, mistakes, opening, random } from './examples';
import { golf } from './golf';
import { firstPick, move } from './moves';
import { keepPainting, PatternControl } from './pattern';
import { printed } from './printed';
import { targetOfKey } from './typing';

/** A name for the winning squares, if they are a line. */
function lineName(squares: Square[], words: typeof english): string | undefined {
  const line = guard(() => bingoLine(squares));
  if (line?.is === 'row') return words.rows[line.row];
  return line?.is === 'column' ? words.column(line.letter) : line && words.diagonal;
}

function withPattern(goal: string, { pattern = 'line' }: PuzzleOf<'bingo'>, words: typeof english): string {
  if (pattern === 'line') return goal;
  return `${goal} ${words.withPattern(Array.isArray(pattern) ? words.paintedSquares : words.patterns[pattern])}`;
}

function describeSquare(card: number[][], square: Square, words: typeof english): string {
  return String(numberAt(card, square) || (isCentre(square) ? words.free : words.empty));
}

function countPlaced(card: number[][]): number {
  return card.flat().filter(Boolean).length;
}

const board: BoardPart<'bingo'> = {
  embedHeights: { board: { min: 600, max: 660 }, figure: { min: 280, max: 420 } },
  quietFaults: ['empty-squares'],
  answerIn: (solution) => solution.card,
  animates: () => true,
  describe({ answer }, words) {
    const rows = answer.map((line, row) => {
      const squares = line.map((_, column) => describeSquare(answer, [row, column], words));
      return `${words.rows[row]}: ${squares.join(', ')}`;
    });
    return rows.join('; ');
  },
  describeTarget({ puzzle, answer }, { zone, cell, name }, words) {
    if (zone === 'key') return words.numbersOf(name);
    if (zone !== 'square') return words.describeCall(name, puzzle.calls.indexOf(cell[0]) + 1);
    return `${words.square(cell[0], letterOf(cell))}: ${describeSquare(answer, cell, words)}`;
  },
  controls: { Status: FillButton },
  printed,
};

const game: GamePart<'bingo'> = {
  scoring: byMoves('bingo'),
  hasNoWin: ({ solution }) => solution.call === null,
  lessons,
  goal: (puzzle, words) =>
    withPattern(puzzle.calls.length > 0 ? words.goal(puzzle.calls.length) : words.goalWithoutCalls, puzzle, words),
  progress({ answer }, faults, words) {
    const [fault] = faults;
    if (faults.length > 1 || fault?.code !== 'empty-squares') return undefined;
    // The free centre is not counted.
    const squares = answer.flat().length - 1;
    return words.progress(squares - fault.params.count, squares);
  },
  spoilers: ['late', 'never-wins', 'empty-squares'],
  tally: ({ answer }, _faults, par, words) => words.tally(countPlaced(answer), par),
  objection: ({ answer }, _faults, par, words) => (countPlaced(answer) >= par ? words.notEarliest : undefined),
  place: (cell, words) => words.square(cell[0], letterOf(cell)),
};

const solver: SolverPart<'bingo'> = {
  source: { title: 'Optimal cheating at BINGO', href: 'https://codegolf.stackexchange.com/questions/104964' },
  labels: (words) => words,
  boxes: { calls: { rows: 4, placeholder: 'B9 I20 N33' } },
  answerBox: { rows: 5, placeholder: '1 16 31 46 61\n2 17 32 47 62\n…', isPicture: true },
  examples: { worked: examples, opening, standard: 0, mistakes, random },
  replay: {
    length: ({ puzzle, solution }) => solution.call ?? puzzle.calls.length,
    caption: (moment, words) => (moment.is === 'call' ? words.moment(moment, facts().letters) : undefined),
  },
  controls: { Fields: PatternControl, Explore: OddsExplorer },
  premise: (puzzle, words) => withPattern(words.premise, puzzle, words),
  cue: {
    field: 'calls',
    text({ puzzle }, input, words) {
      if (puzzle.calls.length === facts().calls) return undefined;
      const isTouch = input === 'touch';
      const column = winningColumn(puzzle);
      return column === undefined ? words.cue(isTouch) : words.cueToWin(isTouch, letterOf([0, column]));
    },
  },
  summary: ({ solution: { call, squares } }, words) =>
    call === null ? words.noWin : words.summary(call, lineName(squares, words)),
  praise: ({ solution: { call } }, _isSearching, words) => (call === null ? words.praiseValid : words.praise(call)),
};

export const bingo: Puzzle<'bingo'> = {
  kind: 'bingo',
  english,
  icon: 'M4 4h16v16H4ZM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  accent: { light: '#3050b8', dark: '#93adff' },
  model: { fields: ['calls', 'pattern'], mainField: 'calls', privateFields: ['painting'], follow: keepPainting },
  board,
  moves: { move, targetOfKey, firstPick },
  game,
  solver,
  golf,
};
