// The document: all that a person has entered for one puzzle, as their own text.

import type { Kind } from '../api/public';

export const BLANK = {
  keys: '',
  house: '',
  calls: '',
  pattern: '',
  food: '',
  /** Empty means all of the food. */
  n: '',
  answer: '',
  // The batch for testing a program.
  seed: '1',
  count: '50',
  notation: 'challenge',
  outputs: '',
};

export type Doc = Readonly<typeof BLANK>;
export type FieldName = keyof Doc;
export type Change = Partial<Doc>;

export const PUZZLE_FIELDS: Record<Kind, readonly FieldName[]> = {
  doorknob: ['keys', 'house'],
  bingo: ['calls', 'pattern'],
  slime: ['food', 'n'],
};

export const FIELD_NAMES = Object.keys(BLANK) as readonly FieldName[];

export function differs(before: Doc, after: Doc, fields: readonly FieldName[] = FIELD_NAMES): boolean {
  return fields.some((name) => before[name] !== after[name]);
}

export function sizeOf(doc: Doc): number {
  return FIELD_NAMES.reduce((size, name) => size + doc[name].length, 0);
}
