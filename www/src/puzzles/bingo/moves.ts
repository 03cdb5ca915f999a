// What a touch on the board does.

import { bingoFreeSquare, type Target } from '#wasm';
import { guard } from '../../engine/instance';
import { withPuzzle } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import {
  facts,
  fitsColumn,
  isCentre,
  letterOf,
  moveToCard,
  numberAt,
  printCalls,
  type Square,
  winningColumn,
  withSquare,
} from './card';
import { typeIntoCard } from './typing';

/** With fewer calls than this, a narrow board has room for them and its picker of numbers. */
const FEW_CALLS = 26;

/** The button that shows a column's numbers on a narrow board. */
function letterAbove([, column]: Square): Target {
  return { zone: 'key', cell: [0, column], name: letterOf([0, column]) };
}

export function firstPick({ puzzle, answer }: Position<'bingo'>): Target | undefined {
  return !answer && puzzle.calls.length < FEW_CALLS ? letterAbove([0, winningColumn(puzzle) ?? 0]) : undefined;
}

export function move(touch: Touch<'bingo'>): Move<'bingo'> | undefined {
  const { target, picked, answer, manner, words } = touch;
  if (target.zone === 'key' && picked?.zone === 'square') {
    // The picker's letters move the pick along its row.
    const cell: Square = [picked.cell[0], target.cell[1]];
    if (!isCentre(cell)) return { announcement: words.numbersOf(target.name), pick: { ...picked, cell } };
  }
  const uncalled = target.zone === 'square' && !answer && uncalledNumberAt(touch);
  if (uncalled)
    return editCalls({ ...touch, target: { zone: 'number', cell: [uncalled, 0], name: printCalls([uncalled]) } });
  if (target.zone === 'key' || (target.zone === 'square' && !answer)) {
    const letter = letterAbove(target.cell);
    const isOpen = picked?.zone === 'key' && picked.name === letter.name;
    return { announcement: words.numbersOf(letter.name), pick: isOpen ? undefined : letter };
  }
  if (!answer) return editCalls(touch);
  return manner === 'typed' ? typeIntoCard(answer, touch) : editCard(answer, touch);
}

/** While no card can win, a tap on an uncalled number of our card calls it. This gives that number. */
function uncalledNumberAt({ puzzle, target: { cell } }: Touch<'bingo'>): number | undefined {
  const { card, call } = withPuzzle('bingo', puzzle, (opened) => opened.solve());
  const number = numberAt(card, cell);
  return call === null && number && !puzzle.calls.includes(number) ? number : undefined;
}

function editCalls({ puzzle, target, picked, words }: Touch<'bingo'>): Move<'bingo'> {
  const [number] = target.cell;
  const wasCalled = puzzle.calls.includes(number);
  const calls = wasCalled ? puzzle.calls.filter((call) => call !== number) : [...puzzle.calls, number];
  return {
    edit: { position: { puzzle: { ...puzzle, calls }, answer: undefined }, change: { calls: printCalls(calls) } },
    announcement: (wasCalled ? words.uncalled : words.called)(target.name),
    pick: picked,
  };
}

/** A square is picked first, and picked again to empty it. A number goes to the picked square, or the next free one. */
function editCard(card: number[][], touch: Touch<'bingo'>): Move<'bingo'> {
  const { puzzle, isGame, target, picked, manner, words } = touch;
  if (target.zone === 'square') {
    if (picked?.zone === 'ball') return place(card, touch, picked, target.cell);
    const isPicked = picked?.zone === 'square' && String(picked.cell) === String(target.cell);
    // Enter after a typed number means that it is done.
    if (isPicked && manner === 'pressed') return { announcement: words.unpicked };
    if (!isPicked && !isCentre(target.cell)) return { announcement: words.picked, pick: target };
    return moveToCard(withSquare(card, target.cell, 0), touch, words.emptied);
  }
  if (picked?.zone === 'square') return place(card, touch, target, picked.cell);
  const [number] = target.cell;
  // The person must pick the square if the number is on the card already. They must also in a game whose pattern is not
  // a line, where a square that we chose wrongly would cost them a stroke.
  if (card.flat().includes(number) || (isGame && (puzzle.pattern ?? 'line') !== 'line')) {
    return {
      announcement: words.pickSquareFor(target.name),
      isRefused: true,
      pick: { ...target, zone: 'ball', cell: [number, -1] },
    };
  }
  const square = freeSquare(card, number, isGame);
  if (!square) return { announcement: words.columnFull, isRefused: true, pick: picked };
  return { ...place(card, touch, target, square), pick: picked?.zone === 'key' ? picked : undefined };
}

/** In a game, a call may only go under its own letter, and it leaves any square that it was on. */
function place(
  card: number[][],
  touch: Touch<'bingo'>,
  { cell: [number], name }: Target,
  square: Square,
): Move<'bingo'> {
  const { isGame, picked, words } = touch;
  if (isGame && (isCentre(square) || !fitsColumn(square, number)))
    return { announcement: words.needsOwnLetter(name), isRefused: true, pick: picked };
  const cleared = isGame ? card.map((row) => row.map((other) => (other === number ? 0 : other))) : card;
  return moveToCard(withSquare(cleared, square, number), touch, words.placed(name, square[0]));
}

/** A game fills the middle row first, so that choosing the right calls is enough for a row as well as for a column. */
function freeSquare(card: number[][], number: number, isGame: boolean): Square | null {
  const highest = guard(() => bingoFreeSquare(card, number));
  const middle: Square | null = highest && [facts().centre[0], highest[1]];
  return isGame && middle && !isCentre(middle) && !numberAt(card, middle) ? middle : highest;
}
