// What Rust knows of calls and cards.

import { type BingoFacts, bingoFacts } from '#wasm';
import { guard } from '../../engine/instance';
import { type PuzzleOf, printAnswer, printPuzzle, withPuzzle } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';

export type Square = [row: number, column: number];

let cachedFacts: BingoFacts | undefined;

export function facts(): BingoFacts {
  cachedFacts ??= guard(bingoFacts);
  return cachedFacts;
}

export function numbersPerColumn(): number {
  return facts().calls / facts().letters.length;
}

/** An empty square holds 0. */
export function numberAt(card: number[][], [row, column]: Square): number {
  return card[row]?.[column] ?? 0;
}

export function isCentre(square: Square): boolean {
  return String(square) === String(facts().centre);
}

export function letterOf([, column]: Square): string {
  return facts().letters[column] ?? '';
}

export function printCalls(calls: number[]): string {
  return printPuzzle('bingo', { calls }).calls ?? '';
}

export function fitsColumn(square: Square, number: number): boolean {
  return number > 0 && number <= facts().calls && printCalls([number]).startsWith(letterOf(square));
}

/** The card with the rest filled in, if what is on it wins as early as any card can. */
export function completed(puzzle: PuzzleOf<'bingo'>, card: number[][]): number[][] | undefined {
  return withPuzzle('bingo', puzzle, (opened) => opened.completed(card));
}

/** A column in which one more call lets a card win, while none can yet. */
export function winningColumn(puzzle: PuzzleOf<'bingo'>): number | undefined {
  const wins = (calls: number[]): boolean =>
    withPuzzle('bingo', { ...puzzle, calls }, (opened) => opened.solve().call !== null);
  if (wins(puzzle.calls)) return undefined;
  const size = numbersPerColumn();
  const column = facts().letters.findIndex((_, at) => {
    const numbers = Array.from({ length: size }, (_, place) => at * size + place + 1);
    const next = numbers.find((number) => !puzzle.calls.includes(number));
    return next !== undefined && wins([...puzzle.calls, next]);
  });
  return column < 0 ? undefined : column;
}

/** A copy of a grid with one square changed. */
export function withSquare<T>(grid: T[][], [row, column]: Square, value: T): T[][] {
  return grid.map((line, at) => (at === row ? line.with(column, value) : line));
}

/** The move that makes this card. In a game, a card that wins has its other squares filled in. */
export function moveToCard(card: number[][], { puzzle, isGame }: Touch<'bingo'>, announcement: string): Move<'bingo'> {
  const answer = (isGame && completed(puzzle, card)) || card;
  return {
    edit: { position: { puzzle, answer }, change: { answer: printAnswer('bingo', puzzle, answer) } },
    announcement,
  };
}
