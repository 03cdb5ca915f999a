// What the screens Solve and My answer need, where the person writes the puzzle as well.

import type { ComponentChildren } from 'preact';
import type { Moment } from '#wasm';
import type { Solved } from '../../engine/analyse';
import type { AnswerOf, Kind, PuzzleOf } from '../../engine/puzzle';
import type { Change } from '../../store/doc';
import type { BoxShape } from '../../ui/text-box';
import type { Context } from '../context';
import type { Shown } from './board';
import type { OwnWords, SolverWords } from './words';

export interface SolverPart<K extends Kind> {
  /** The challenge on Code Golf Stack Exchange. */
  source: { title: string; href: string };
  /** Where in the puzzle's words those of these screens are. */
  labels(words: OwnWords[K]): SolverWords;
  /** The fields that are text boxes, by name. */
  boxes: Record<string, BoxShape>;
  answerBox: BoxShape;
  examples: Examples;
  replay: Replay<K>;
  controls: SolverControls<K>;
  /** The one line of result, and what to say of a right answer. */
  summary(shown: Shown<K>, words: OwnWords[K]): string;
  praise(shown: Shown<K>, isSearching: boolean, words: OwnWords[K]): string;
  /** Another right answer, for a puzzle whose controls step through them. */
  outcome?(puzzle: PuzzleOf<K>, index: number): AnswerOf<K> | undefined;
  /** The start of an answer, if it is too long to show whole. */
  preview?(answer: AnswerOf<K>): string | undefined;
}

interface Examples {
  worked: Change[];
  /** The index of the one that shows on arrival. */
  opening: number;
  /** Instructive wrong answers, by name. */
  mistakes: Record<string, Change>;
  random(): Change;
}

interface Replay<K extends Kind> {
  length(solved: Solved<K>): number;
  /** How long a whole replay should take, where its steps need no reading. */
  wholeMs?: number;
  /** A step, if it is one of this puzzle's. */
  caption(moment: Moment, words: OwnWords[K]): string | undefined;
}

/** Controls that only one kind has, by where they go. */
interface SolverControls<K extends Kind> {
  /** Under the puzzle's text fields. */
  Fields?(context: Context<K>): ComponentChildren;
  /** Under the board in the layout `board`, which has no fields, while the puzzle can be edited. */
  Settings?(context: Context<K>): ComponentChildren;
  /** Under the board, in place of the replay, while another outcome shows. */
  Outcomes?(context: Context<K>): ComponentChildren;
  /** Last on the solver's screen. */
  Explore?(context: Context<K>): ComponentChildren;
}
