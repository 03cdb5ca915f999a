// How a puzzle is shown.

import type { ComponentChildren } from 'preact';
import type { Fault, Target } from '#wasm';
import type { Solved } from '../../engine/analyse';
import type { AnswerOf, Kind, PuzzleOf, SolutionOf } from '../../engine/puzzle';
import type { Context } from '../context';
import type { OwnWords } from './words';

/** A solved puzzle, and the answer that is on its board: ours, another right one, or the player's. */
export interface Shown<K extends Kind> extends Solved<K> {
  answer: AnswerOf<K>;
}

/** The range of heights, in pixels, that suits each layout that fills its height. */
export type EmbedHeights = Record<'board' | 'figure', { least: number; most: number }>;

export interface BoardPart<K extends Kind> {
  embedHeights: EmbedHeights;
  /** Whether the board is an endless grid. */
  isPanned?: boolean;
  /** Faults whose cells say little, and so are marked only when chosen. */
  quietFaults?: Fault['code'][];
  answerIn(solution: SolutionOf<K>): AnswerOf<K>;
  /** Whether a change from one puzzle to the next is followed by a short motion. */
  animates?(before: PuzzleOf<K>, after: PuzzleOf<K>): boolean;
  /** The board, and one thing on it, for a screen reader. */
  describe(shown: Shown<K>, words: OwnWords[K]): string;
  describeTarget(shown: Shown<K>, target: Target, words: OwnWords[K], notes: string): string;
  controls?: BoardControls<K>;
  /** What is on paper in place of the board's picture, where a pencil needs something plainer. */
  printed?(shown: Shown<K>, words: OwnWords[K]): ComponentChildren;
}

/** Controls that only one kind has, on every screen. */
interface BoardControls<K extends Kind> {
  /** Beside the status. */
  Status?(context: Context<K>): ComponentChildren;
}
