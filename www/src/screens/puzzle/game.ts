// How a puzzle is explained and scored. In a challenge, none of these words may give our answer away.

import type { Cell, Fault, Hint } from '#wasm';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import type { Scoring } from '../../game/scoring';
import type { Change } from '../../store/doc';
import type { Shown } from './board';
import type { WordsByKind } from './words';

export interface GamePart<K extends Kind> {
  scoring: Scoring<K>;
  /** Whether there is nothing to find yet, and so no par. */
  hasNoWin?(shown: Shown<K>): boolean;
  /** The pictures in "How it works". */
  lessons: Record<string, Change>;
  /** What to do, with the puzzle's own numbers. */
  goal(puzzle: PuzzleOf<K>, words: WordsByKind[K]): string;
  /** How far an answer has come, if its only faults are those of being unfinished. */
  progress(shown: Shown<K>, faults: Fault[], words: WordsByKind[K]): string | undefined;
  /** The faults whose words or cells would give our answer away. */
  spoilers: Fault['code'][];
  /** The first part of the live score, such as "3 of 4 oats". */
  tally(shown: Shown<K>, faults: Fault[], par: number, words: WordsByKind[K]): string;
  /** Why the answer is not right, once the player could think that they have finished. */
  objection?(shown: Shown<K>, faults: Fault[], par: number, words: WordsByKind[K]): string | undefined;
  /** A cell, as the judge names it, for a screen reader. */
  place(cell: Cell, words: WordsByKind[K]): string;
  /** The first half of a hint, if there is more to say than that an area is tinted. */
  whereToLook?(hint: Hint, words: WordsByKind[K]): string;
  /** What to say before a hint that goes against the player's notes. */
  aboutNotes?(hint: Hint, notes: string, words: WordsByKind[K]): string | undefined;
}
