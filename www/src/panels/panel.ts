// What the widget needs to know of one kind of puzzle.

import type { Board, Target } from '#wasm';
import type { AnswerOf, PuzzleOf } from '../api/open';
import type { Kind } from '../api/public';
import type { Stage } from '../board/stage';
import type { Change, Doc } from '../state/doc';
import type { Context } from '../ui/context';
import type { Part } from '../ui/dom';
import type { FieldOptions } from '../ui/text-field';
import type { Words } from '../words/words';
import type { Solved } from '../work/analyse';

/** What is on the board: a puzzle with our solution, and the visitor's answer if that is what shows. */
export interface Position<K extends Kind> extends Solved<K> {
  answer: AnswerOf<K> | undefined;
}

/** A drag adds all the way or erases all the way, as its first target decides. */
export type Brush = 'add' | 'erase';

export interface Touch<K extends Kind> extends Position<K> {
  doc: Doc;
  target: Target;
  /** The target that was picked earlier, for a move that takes two. */
  picked: Target | undefined;
  brush: Brush | undefined;
  words: Words;
}

export interface Move {
  change: Change;
  said: string;
  brush?: Brush;
  pick?: Target;
}

/** Controls that only one kind has, by where they go. */
export interface Extras {
  puzzle?: Part[];
  answer?: Part[];
  result?: Part[];
  /** Over the board, and under it. */
  board?: Part[];
  below?: Part[];
  explore?: Part[];
}

export interface Panel<K extends Kind> {
  /** The worked examples, the one that shows on arrival, and instructive wrong answers. */
  examples: Change[];
  opening: number;
  mistakes: Record<string, Change>;
  random(): Change;
  /** Whether an edit is followed by a short motion. */
  isAnimated: boolean;

  fields(words: Words): FieldOptions[];
  answerField: Pick<FieldOptions, 'rows' | 'placeholder' | 'isPicture'>;
  /** A sample line of a program's output. */
  outputHint: string;
  extras(context: Context<K>, stage: Stage): Extras;

  board(position: Position<K>): Board;
  /** Whether dragging from a target paints. */
  paints(target: Target, isAnswering: boolean): boolean;
  move(touch: Touch<K>): Move | undefined;

  /** The board, and one thing on it, in words for a screen reader. */
  describe(position: Position<K>, words: Words): string;
  describeTarget(position: Position<K>, target: Target, words: Words): string;
  nextFood?(position: Position<K>, from: Target, by: 1 | -1): Target | undefined;
  replayLength(solved: Solved<K>): number;

  /** The one line of result. */
  summary(solved: Solved<K>, words: Words): string;
  /** What to say of a right answer. */
  praise(solved: Solved<K>, answer: AnswerOf<K>, words: Words): string;
  noAnswer(solved: Solved<K>): AnswerOf<K>;
  ourAnswer(solved: Solved<K>): AnswerOf<K>;
  /** Text in the challenge's own format. With `most`, a long answer is cut to that many cells. */
  printAnswer(answer: AnswerOf<K>, most?: number): string;
  printPuzzle(puzzle: PuzzleOf<K>): Change;
}
