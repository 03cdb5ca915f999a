// How a puzzle is shown.

import type { ComponentChildren } from 'preact';
import type { Fault, Target } from '#wasm';
import type { Solved } from '../../engine/analyse';
import type { AnswerOf, Kind, PuzzleOf, SolutionOf } from '../../engine/puzzle';
import type { Context } from '../context';
import type { WordsByKind } from './words';

/** A solved puzzle, and the answer that is on its board: ours, another right one, or the player's. */
export interface Shown<K extends Kind> extends Solved<K> {
  answer: AnswerOf<K>;
}

/** For each layout that fills the height that it is given, the range of heights that suits it, in pixels. */
export type EmbedHeights = Record<'board' | 'figure', { min: number; max: number }>;

export interface BoardPart<K extends Kind> {
  embedHeights: EmbedHeights;
  /** Whether the board is an endless grid. */
  isPanned?: boolean;
  /** Faults whose cells are marked only when the person chooses the fault, since those cells say little. */
  quietFaults?: Fault['code'][];
  answerIn(solution: SolutionOf<K>): AnswerOf<K>;
  /** Whether a change from one puzzle to the next is followed by a short motion. */
  animates?(before: PuzzleOf<K>, after: PuzzleOf<K>): boolean;
  /** The board, and one thing on it, for a screen reader. */
  describe(shown: Shown<K>, words: WordsByKind[K]): string;
  describeTarget(shown: Shown<K>, target: Target, words: WordsByKind[K], notes: string): string;
  controls?: BoardControls<K>;
  /** What is on paper in place of the board's picture, where a pencil needs something plainer. */
  printed?(shown: Shown<K>, words: WordsByKind[K]): ComponentChildren;
}

/** Controls that only one kind has, on every screen. */
interface BoardControls<K extends Kind> {
  /** Beside the status. */
  Status?(context: Context<K>): ComponentChildren;
}
