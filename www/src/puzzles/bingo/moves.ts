// What a touch on the board does.

import { bingoFreeSquare, type Target } from '#wasm';
import { guard } from '../../engine/instance';
import { printAnswer } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import { completed, facts, isCentre, letterOf, printCalls, type Square, withSquare } from './card';

/** With fewer calls than this, a narrow board has room for them and its picker of numbers. */
const FEW_CALLS = 26;

/** The button that shows a column's numbers on a narrow board. */
function letterAbove([, column]: Square): Target {
  return { zone: 'key', cell: [0, column], name: letterOf([0, column]) };
}

export function firstPick({ puzzle, answer }: Position<'bingo'>): Target | undefined {
  return !answer && puzzle.calls.length < FEW_CALLS ? letterAbove([0, 0]) : undefined;
}

/** Digits go into the picked square. One joins the last if that makes a number of the column, and else starts afresh. */
export function targetOfKey(
  key: string,
  { answer }: Position<'bingo'>,
  picked: Target | undefined,
): Target | undefined {
  if (!answer || picked?.zone !== 'square') return undefined;
  if (['Backspace', 'Delete'].includes(key)) return picked;
  if (!/^\d$/.test(key)) return undefined;
  const [row, column] = picked.cell;
  const joined = Number(`${answer[row]?.[column]}${key}`);
  const number = isUnder(picked.cell, joined) ? joined : Number(key);
  return number ? { zone: 'number', cell: [number, 0], name: String(number) } : picked;
}

export function move(touch: Touch<'bingo'>): Move<'bingo'> | undefined {
  const { target, picked, answer, manner, words } = touch;
  // The next ball has rolled into the place of the one that the first click took.
  if (target.zone === 'ball' && manner === 'repeat') return undefined;
  if (target.zone === 'key' || (target.zone === 'square' && !answer)) {
    const letter = letterAbove(target.cell);
    const isOpen = picked?.zone === 'key' && picked.name === letter.name;
    return { said: words.numbersOf(letter.name), pick: isOpen ? undefined : letter };
  }
  if (!answer) return editCalls(touch);
  if (manner !== 'typed') return editCard(answer, touch);
  // A square stays picked while it is typed in, and a number's second digit is part of the same move.
  return { ...editCard(answer, touch), pick: picked, isFollowUp: target.zone === 'number' && target.cell[0] > 9 };
}

function editCalls({ puzzle, target, picked, words }: Touch<'bingo'>): Move<'bingo'> {
  const [number] = target.cell;
  const wasCalled = puzzle.calls.includes(number);
  const calls = wasCalled ? puzzle.calls.filter((call) => call !== number) : [...puzzle.calls, number];
  return {
    made: { position: { puzzle: { ...puzzle, calls }, answer: undefined }, change: { calls: printCalls(calls) } },
    said: (wasCalled ? words.uncalled : words.called)(target.name),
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
    if (isPicked && manner === 'pressed') return { said: words.unpicked };
    if (!isPicked && !isCentre(target.cell)) return { said: words.picked, pick: target };
    return put(withSquare(card, target.cell, 0), touch, words.emptied);
  }
  if (picked?.zone === 'square') return place(card, touch, target, picked.cell);
  const [number] = target.cell;
  // Where a move costs a stroke, no number goes to a square that the player may not have meant.
  if (isGame && (card.flat().includes(number) || (puzzle.pattern ?? 'line') !== 'line')) {
    return {
      said: words.nowItsSquare(target.name),
      isRefused: true,
      pick: { ...target, zone: 'ball', cell: [number, -1] },
    };
  }
  const square = freeSquare(card, number, isGame);
  if (!square) return { said: words.columnFull, isRefused: true, pick: picked };
  return { ...place(card, touch, target, square), pick: picked?.zone === 'key' ? picked : undefined };
}

/** In a game, a call that is tapped goes only under its own letter, and leaves the square that it had. */
function place(
  card: number[][],
  touch: Touch<'bingo'>,
  { cell: [number], name }: Target,
  square: Square,
): Move<'bingo'> {
  const { isGame, manner, picked, words } = touch;
  const isStrict = isGame && manner !== 'typed';
  if (isStrict && (isCentre(square) || !isUnder(square, number)))
    return { said: words.notThere(name), isRefused: true, pick: picked };
  const left = isStrict ? card.map((row) => row.map((held) => (held === number ? 0 : held))) : card;
  return put(withSquare(left, square, number), touch, words.placed(name, square[0]));
}

function put(card: number[][], { puzzle, isGame }: Touch<'bingo'>, said: string): Move<'bingo'> {
  const answer = (isGame && completed(puzzle, card)) || card;
  return { made: { position: { puzzle, answer }, change: { answer: printAnswer('bingo', puzzle, answer) } }, said };
}

function isUnder(square: Square, number: number): boolean {
  return number > 0 && number <= facts().calls && printCalls([number]).startsWith(letterOf(square));
}

/** A game fills the middle row first, so that choosing the right calls is enough for a row as well as for a column. */
function freeSquare(card: number[][], number: number, isGame: boolean): Square | null {
  const highest = guard(() => bingoFreeSquare(card, number));
  const middle: Square | null = highest && [facts().centre[0], highest[1]];
  return isGame && middle && !isCentre(middle) && !card[middle[0]]?.[middle[1]] ? middle : highest;
}
