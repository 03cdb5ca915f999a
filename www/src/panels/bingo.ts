import { Bingo, type Target } from '#wasm';
import { guard, using } from '../api/instance';
import { givenAnswer, openBingo } from '../api/open';
import type { Context } from '../ui/context';
import { button, h, type Part } from '../ui/dom';
import type { Words } from '../words/words';
import { oddsExplorer, patternControl, printedCard } from './bingo-controls';
import { BINGO_EXAMPLES, BINGO_MISTAKES } from './examples';
import type { Move, Panel, Touch } from './panel';
import { permutation } from './random';

type Square = [number, number];
const FIVE = [0, 1, 2, 3, 4];
const CENTRE = 2;

function printCalls(calls: number[]): string {
  const names = guard(() => Bingo.callNames());
  return calls.map((number) => names[number - 1]).join(' ');
}

function printCard(card: number[][]): string {
  return card.map((row) => row.map((number) => String(number).padStart(2)).join(' ')).join('\n');
}

function isCentre([row, column]: Square): boolean {
  return row === CENTRE && column === CENTRE;
}

function withNumber(card: number[][], [row, column]: Square, number: number): string {
  return printCard(card.map((line, r) => line.map((old, c) => (r === row && c === column ? number : old))));
}

/** The card with each empty square given the lowest number of its column that is not on it yet. */
function filledIn(card: number[][]): number[][] {
  const used = new Set(card.flat());
  const spare = (column: number): number => {
    let number = 15 * column + 1;
    while (used.has(number)) number++;
    used.add(number);
    return number;
  };
  return card.map((line, row) => line.map((number, column) => number || (isCentre([row, column]) ? 0 : spare(column))));
}

function editCalls({ puzzle: { calls }, target, words }: Touch<'bingo'>): Move | undefined {
  if (target.zone === 'square') return undefined;
  const [number] = target.cell;
  return calls.includes(number)
    ? {
        change: { calls: printCalls(calls.filter((call) => call !== number)) },
        said: words.bingo.uncalled(target.name),
      }
    : { change: { calls: printCalls([...calls, number]) }, said: words.bingo.called(target.name) };
}

/** A square is picked first, and picked again to empty it. A number goes to the picked square, or the next free one. */
function editCard(card: number[][], { target, picked, words }: Touch<'bingo'>): Move | undefined {
  if (target.zone === 'square') {
    if (!isCentre(target.cell) && String(picked?.cell) !== String(target.cell)) {
      return { change: {}, said: words.bingo.picked, pick: target };
    }
    return { change: { answer: withNumber(card, target.cell, 0) }, said: words.bingo.emptied };
  }
  const square = picked?.cell ?? freeSquare(card, target);
  if (!square) return { change: {}, said: words.bingo.columnFull };
  return {
    change: { answer: withNumber(card, square, target.cell[0]) },
    said: words.bingo.placed(target.name, square[0]),
  };
}

function freeSquare(card: number[][], { cell: [number] }: Target): Square | undefined {
  const column = Math.floor((number - 1) / 15);
  return FIVE.map((row): Square => [row, column]).find((square) => !card[square[0]]?.[column] && !isCentre(square));
}

/** A name for the winning squares, if they are a line. */
function lineName(squares: Square[], words: Words): string | undefined {
  const [row, column] = squares[0] ?? [0, 0];
  const all = (holds: (square: Square) => boolean): boolean => squares.length === 5 && squares.every(holds);
  if (all(([r]) => r === row)) return words.bingo.rows[row];
  if (all(([, c]) => c === column)) return words.bingo.column('BINGO'.charAt(column));
  return all(([r, c]) => r === c) || all(([r, c]) => r + c === 4) ? words.bingo.diagonal : undefined;
}

function readSquare(card: number[][], square: Square, words: Words): string {
  return String(card[square[0]]?.[square[1]] || (isCentre(square) ? words.bingo.free : words.bingo.empty));
}

function shuffled(): { calls: string } {
  return { calls: printCalls(permutation(75).map((index) => index + 1)) };
}

function fillButton({ session, words }: Context<'bingo'>): Part {
  const fill = (): void => {
    const { judged, failure } = session.analysis;
    if (judged && !failure) session.edit({ answer: printCard(filledIn(judged.answer)) }, { said: words.bingo.filled });
  };
  return { element: h('div', { class: 'row' }, button(words.bingo.fillRest, fill)), render() {} };
}

export const bingo: Panel<'bingo'> = {
  examples: BINGO_EXAMPLES,
  opening: 0,
  mistakes: BINGO_MISTAKES,
  random: shuffled,
  isAnimated: true,

  fields: (words) => [{ name: 'calls', label: words.bingo.calls, rows: 4, placeholder: 'B9 I20 N33' }],
  answerField: { rows: 5, placeholder: '1 16 31 46 61\n2 17 32 47 62\n…', isPicture: true },
  outputHint: '[[1,16,31,46,61],[2,17,32,47,62],[3,18,0,48,63],…]',
  extras: (context) => ({
    puzzle: [patternControl(context)],
    answer: [fillButton(context)],
    below: [printedCard(context)],
    explore: [oddsExplorer(context)],
  }),

  board: ({ puzzle, answer }) =>
    using(
      () => openBingo(puzzle),
      (opened) => opened.board(answer && givenAnswer('bingo', answer)),
    ),
  paints: () => false,
  move: (touch) => (touch.answer ? editCard(touch.answer, touch) : editCalls(touch)),

  describe: ({ solution, answer = solution.card }, words) =>
    FIVE.map(
      (row) => `${words.bingo.rows[row]}: ${FIVE.map((column) => readSquare(answer, [row, column], words)).join(', ')}`,
    ).join('; '),
  describeTarget({ puzzle, solution, answer = solution.card }, { zone, cell, name }, words) {
    if (zone !== 'square') return words.bingo.describeCall(name, puzzle.calls.indexOf(cell[0]) + 1);
    return `${words.bingo.square(cell[0], 'BINGO'.charAt(cell[1]))}: ${readSquare(answer, cell, words)}`;
  },
  replayLength: ({ puzzle, solution }) => solution.call ?? puzzle.calls.length,

  summary: ({ solution: { call, squares } }, words) =>
    call === null ? words.bingo.noWin : words.bingo.summary(call, lineName(squares, words)),
  praise: ({ solution: { call } }, _, words) => (call === null ? words.bingo.praiseValid : words.bingo.praise(call)),
  noAnswer: () => FIVE.map(() => FIVE.map(() => 0)),
  ourAnswer: ({ solution }) => solution.card,
  printAnswer: printCard,
  printPuzzle: ({ calls, pattern = '' }) => ({ calls: printCalls(calls), pattern: [pattern].flat().join('\n') }),
};
