// What the Golf screen needs to know of one kind of puzzle.

import type { Kind, PuzzleOf, Texts } from '../../engine/puzzle';
import type { Language } from './golf-language';
import type { WordsByKind } from './words';

/** One argument of a function. */
export interface Argument<K extends Kind> {
  /** The field that it holds, and so its name in a call. */
  name: string;
  /** What it looks like, in any language. */
  sample: string;
  value(puzzle: PuzzleOf<K>, printed: () => Texts): unknown;
}

/** What is needed to cut the pasted outputs of many cases apart. */
export interface OutputShape {
  /** Matches a line that is one row of an answer, and so not all of one. */
  row: RegExp;
  /** The numbers of such rows that an answer may have. It is empty if any number will do. */
  heights: number[];
}

/** A right program in each language, for the golfer to shorten. */
export type Starters = Record<Language, string>;

export interface GolfPart<K extends Kind> {
  /** What a program must do, by the challenge's own rule. */
  task(words: WordsByKind[K]): string;
  /** The ways of passing a puzzle to a function, by their names in links and saved work. The starters take the first. */
  shapes: Record<string, Argument<K>[]>;
  /** What a full program reads, in each form. */
  inputSamples: { lines: string; json: string };
  /** The argument that a function may change into its answer, if there is one. */
  inPlaceArgument?: string;
  /** A sample of a program's output. */
  outputHint: string;
  outputShape: OutputShape;
  /** How hard a case is, for finding the smallest that fails. */
  difficultyOf(puzzle: PuzzleOf<K>): number;
}
