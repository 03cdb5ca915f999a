// A golfer's program, and how it is to be called.

import { GOLF } from 'fairway:golf';
import { unflatten } from '../engine/given';
import { type Kind, type PuzzleOf, printPuzzle } from '../engine/puzzle';
import type { Language, Shape } from '../screens/golf';

export const MOST_BYTES = 50_000;

export interface Program {
  language: Language;
  code: string;
  /** The name of one of the puzzle's shapes of arguments. */
  shape: string;
  /** `returned` means the returned value if there is one, or else what was printed. */
  answer: 'returned' | 'printed';
}

/** A program from saved or linked values, with the defaults for any that are not valid. */
export function programOf(kind: Kind, language: Language, { code, shape, answer }: Record<string, unknown>): Program {
  const { shapes, starters } = GOLF[kind];
  const [first = '', ...others] = Object.keys(shapes);
  return {
    language,
    code: typeof code === 'string' ? code : starters[language],
    shape: others.find((name) => name === shape) ?? first,
    answer: answer === 'printed' ? answer : 'returned',
  };
}

export function isSame(one: Program, other: Program | undefined): boolean {
  return one.code === other?.code && one.shape === other.shape && one.answer === other.answer;
}

export function bytesOf(code: string): number {
  return new TextEncoder().encode(code).length;
}

export function shapeOf<K extends Kind>(kind: K, { shape }: Program): Shape<K> {
  const found = GOLF[kind].shapes[shape];
  if (!found) throw new Error(`${kind} has no shape called ${shape}`);
  return found;
}

/** The function's arguments for one case. */
export function valuesOf<K extends Kind>(kind: K, program: Program, puzzle: PuzzleOf<K>): unknown[] {
  return shapeOf(kind, program)
    .values(puzzle, () => printPuzzle(kind, puzzle))
    .map(unflatten);
}
