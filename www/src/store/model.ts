// What a store needs to know of its kind of puzzle.

import type { Kind, PuzzleOf } from '../engine/puzzle';
import { type Change, type Doc, UNPLAYED } from './doc';

export interface Model<K extends Kind> {
  /** The puzzle's fields, which are also the element's attributes. */
  fields: readonly string[];
  /** The field that the board draws and edits, and that takes a dropped file. */
  mainField: string;
  /** Whether no field can be read without the others. */
  isReadWhole?: boolean;
  /** Fields that only the page writes. Those that change the puzzle are also in `solvedWith`. */
  privateFields?: readonly string[];
  solvedWith?: readonly string[];

  /**
   * What else must change along with an edit, in the same undo step. The edit's own fields win. `puzzle` is the
   * latest one that could be read.
   */
  follow?(change: Change, before: Doc, puzzle: PuzzleOf<K> | undefined): Change;
}

/** The fields on which the solution depends. */
export function puzzleFields<K extends Kind>(model: Model<K>): string[] {
  return [...model.fields, ...(model.solvedWith ?? [])];
}

/** The puzzle's own fields, all blank. */
export function blankFields<K extends Kind>(model: Model<K>): Change {
  return Object.fromEntries([...model.fields, ...(model.privateFields ?? [])].map((name) => [name, '']));
}

export function blankDoc<K extends Kind>(model: Model<K>): Doc {
  return { ...blankFields(model), ...UNPLAYED };
}
