// A golfer's program, and how it is given a case.

import { type Kind, type PuzzleOf, printPuzzle, withPuzzle } from '../engine/puzzle';
import { unflatten } from '../engine/values';
import type { Argument } from '../screens/puzzle/golf';
import type { Language } from '../screens/puzzle/golf-language';
import { lineOf } from './cases';
import { golfOf } from './puzzles';

export const MAX_BYTES = 50_000;

/** The shapes of a full program, each with the form of its standard input. */
const INPUT_FORMS: Partial<Record<string, 'lines' | 'json'>> = { 'stdin-lines': 'lines', 'stdin-json': 'json' };

export interface Program {
  language: Language;
  code: string;
  /** The name of one of the puzzle's shapes of arguments, or of a form of standard input. */
  shape: string;
  /** `returned` means the returned value if there is one, or else what was printed. */
  answer: 'returned' | 'printed' | 'argument';
  /** The golfer's own way of calling the function, or else empty. */
  call: string;
}

export const EDITABLE_FIELDS = ['code', 'shape', 'answer', 'call'] as const;

/** A program from saved or linked values, with the defaults for any that are not valid. */
export function programOf(kind: Kind, language: Language, fields: Record<string, unknown>, starter = ''): Program {
  const { code, shape, answer, call } = fields;
  const [defaultShape = '', ...otherShapes] = shapesOf(kind);
  return {
    language,
    code: typeof code === 'string' ? code : starter,
    shape: otherShapes.find((name) => name === shape) ?? defaultShape,
    answer: answersOf(kind).find((name) => name === answer) ?? 'returned',
    call: typeof call === 'string' ? call : '',
  };
}

export function shapesOf(kind: Kind): string[] {
  return Object.keys({ ...golfOf(kind).shapes, ...INPUT_FORMS });
}

export function answersOf(kind: Kind): Program['answer'][] {
  return golfOf(kind).inPlaceArgument ? ['returned', 'printed', 'argument'] : ['returned', 'printed'];
}

export function isSameProgram(one: Program, other: Program | undefined): boolean {
  return EDITABLE_FIELDS.every((field) => one[field] === other?.[field]);
}

export function bytesOf(code: string): number {
  return new TextEncoder().encode(code).length;
}

export function inputFormOf({ shape }: Pick<Program, 'shape'>): 'lines' | 'json' | undefined {
  return INPUT_FORMS[shape];
}

export function isFullProgram(program: Program): boolean {
  return !!inputFormOf(program);
}

/** A full program has none. */
export function argumentsOf<K extends Kind>(kind: K, { shape }: Pick<Program, 'shape'>): Argument<K>[] {
  return golfOf(kind).shapes[shape] ?? [];
}

/** The names by which a call knows the arguments. */
export function argumentNamesOf(kind: Kind, program: Program): string[] {
  return argumentsOf(kind, program).map(({ name }) => name);
}

/** A function's arguments for one case. */
export function valuesOf<K extends Kind>(kind: K, program: Program, puzzle: PuzzleOf<K>): unknown[] {
  return argumentsOf(kind, program).map(({ value }) => unflatten(value(puzzle, () => printPuzzle(kind, puzzle))));
}

/** A full program's standard input for one case. */
export function standardInputOf<K extends Kind>(kind: K, program: Program, puzzle: PuzzleOf<K>): string {
  const isJson = inputFormOf(program) === 'json';
  const text = isJson ? lineOf(kind, puzzle, 'json') : withPuzzle(kind, puzzle, (opened) => opened.lines());
  return `${text}\n`;
}
