// What the screens Solve and My answer need, where the person writes the puzzle as well.

import type { ComponentChildren } from 'preact';
import type { ReplayStep } from '#wasm';
import type { Found, Solved } from '../../engine/analyse';
import type { AnswerOf, Kind, PuzzleOf } from '../../engine/puzzle';
import type { Change } from '../../store/doc';
import type { BoxShape } from '../../ui/text-box';
import type { Context } from '../context';
import type { Shown } from './board';
import type { SolverWords, WordsByKind } from './words';

export interface SolverPart<K extends Kind> {
  /** The challenge on Code Golf Stack Exchange. */
  source: { title: string; href: string };
  /** Picks the labels of these screens out of the puzzle's words. */
  labels(words: WordsByKind[K]): SolverWords;
  /** The fields that are text boxes, by name. */
  boxes: Record<string, BoxShape>;
  answerBox: BoxShape;
  examples: Examples;
  replay: Replay<K>;
  controls: SolverControls<K>;
  /** The line above our solution, in place of the goal. */
  premise(puzzle: PuzzleOf<K>, words: WordsByKind[K]): string;
  /** What a newcomer should do first on the solver's board, and the field that it edits. */
  cue: { field: string; text(solved: Solved<K>, input: InputDevice, words: WordsByKind[K]): string | undefined };
  /** The one line of result, and what to say of a right answer. */
  summary(shown: Shown<K>, words: WordsByKind[K]): string;
  praise(shown: Shown<K>, isSearching: boolean, words: WordsByKind[K]): string;
  /** Another right answer, for a puzzle whose controls step through them. */
  outcome?(puzzle: PuzzleOf<K>, index: number): AnswerOf<K> | undefined;
  /** What the spanning tree shows, for a puzzle that can lay one over its solution. */
  treeCaption?(solved: Solved<K>, words: WordsByKind[K]): string;
  /** For a puzzle whose solution a longer search can improve. */
  search?: Search<K>;
  /** The start of an answer, if it is too long to show whole. */
  preview?(answer: AnswerOf<K>): string | undefined;
}

/** How the person can act on the board. Only on our own page do typed letters reach it without a click first. */
export type InputDevice = 'touch' | 'mouse' | 'mouse and keys';

interface Examples {
  worked: Change[];
  /** What a first draft starts from: a puzzle that is one move short of something to see. */
  opening: Change;
  /** The index of the worked example that a tag with no fields shows. Saved work is tied to it, so it never changes. */
  standard: number;
  /** Instructive wrong answers, by name. */
  mistakes: Record<string, Change>;
  random(): Change;
}

interface Search<K extends Kind> {
  /** A short name that is the same in any spelling of the puzzle. */
  idOf(puzzle: PuzzleOf<K>): string;
  /** The first solution, improved by the answer and the lower bound that an earlier search found. */
  improved(first: Solved<K>, answer: AnswerOf<K>, lowerBound: number): Found<K>;
}

interface Replay<K extends Kind> {
  length(solved: Solved<K>): number;
  /** How long a whole replay should take, where its steps need no reading. */
  wholeMs?: number;
  /** The answer after so many steps, if the status should describe that and not the final answer. */
  answerAt?(puzzle: PuzzleOf<K>, step: number): AnswerOf<K>;
  /** The caption of a step. There is none for another kind of puzzle's moment. */
  caption(moment: ReplayStep, words: WordsByKind[K]): string | undefined;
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
