// A house as its rows of marks.

import { doorknobOutcomes, type Outcomes } from '#wasm';
import { guard } from '../../engine/instance';
import { type PuzzleOf, withPuzzle } from '../../engine/puzzle';
import { MAX_OUTCOMES } from '../../store/viewpoint';

export type Spot = [row: number, column: number];

const knownOutcomes = new WeakMap<object, Outcomes>();

export function emptyHouse(): string[] {
  return withPuzzle('doorknob', { keys: '', house: '' }, (opened) => opened.blankAnswer());
}

export function markAt(house: string[], [row, column]: Spot): string {
  return house[row]?.[column] ?? ' ';
}

export function withMark(house: string[], [row, column]: Spot, mark: string): string[] {
  return house.map((line, at) => (at === row ? line.slice(0, column) + mark + line.slice(column + 1) : line));
}

/** The spots that have any of these marks, in reading order. */
export function spotsOf(marks: string, house: string[]): Spot[] {
  return house.flatMap((line, row) =>
    [...line].flatMap((found, column): Spot[] => (marks.includes(found) ? [[row, column]] : [])),
  );
}

export function outcomesOf(puzzle: PuzzleOf<'doorknob'>): Outcomes {
  const outcomes = knownOutcomes.get(puzzle) ?? guard(() => doorknobOutcomes(puzzle, MAX_OUTCOMES));
  knownOutcomes.set(puzzle, outcomes);
  return outcomes;
}
