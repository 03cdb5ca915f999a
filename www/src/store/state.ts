// The one state of a puzzle that is being worked on. Every output is derived from it.

import type { Judged, Solved } from '../engine/analyse';
import type { ErrorReport } from '../engine/errors';
import type { AnswerOf, Kind, PuzzleOf } from '../engine/puzzle';
import type { Change, Doc } from './doc';

const MODES = ['play', 'view', 'challenge'] as const;
export type Mode = (typeof MODES)[number];

/** The mode that an attribute or an address names. Anything else means `play`. */
export function modeIn(value: unknown): Mode {
  return MODES.find((mode) => mode === value) ?? 'play';
}

/** `test` is Golf, under the name that saved work has for it. */
export const SCREENS = ['solve', 'answer', 'test'] as const;
export type Screen = (typeof SCREENS)[number];

/** Our solution, a step on the way to it, another right answer, or our solution under slime's spanning tree. */
export type Showing =
  { is: 'solution' } | { is: 'replay'; step: number } | { is: 'outcome'; index: number } | { is: 'tree' };

export interface Edit {
  /**
   * Where it came from: a move on the `board`, any other act of the `person`, undo or redo in the `history`, the page
   * of a `host`, or saved work, which may be from another `tab`.
   */
  by: 'board' | 'person' | 'history' | 'host' | 'tab';
  /** A few words on what was done, for a screen reader. */
  announcement?: string | undefined;
  /** Edits in a row with the same group are undone together. */
  group?: object;
  /** Whether it only completes the last edit. */
  isFollowUp?: boolean | undefined;
  /** Whether it takes back the last edit, which was the start of an entry that is refused. */
  isRetraction?: boolean | undefined;
  /**
   * Only for an edit that is neither typing nor a move, such as an example or a file. It is the document as it was if
   * the edit loses some of the person's own work, and otherwise it is empty.
   */
  replaced?: Change;
  isRestart?: boolean;
  /** For undo and redo: whether the step was a move on the board. */
  wasOnBoard?: boolean;
}

/** The values that a document holds. It has an answer only while that is judged. */
export interface Position<K extends Kind> {
  puzzle: PuzzleOf<K>;
  answer: AnswerOf<K> | undefined;
}

export interface Result<K extends Kind> {
  solved: Solved<K>;
  /** An answer is judged only on the answer's screen. */
  judged: Judged<K> | undefined;
}

/** There is no result while `working` or `refused`, so nothing stale can be copied, saved or praised. */
export type Status<K extends Kind> =
  /** A worker has the document. Its values are known meanwhile if a move on the board made them. */
  | { status: 'working'; solved: Solved<K> | undefined; position: Position<K> | undefined }
  /** If only the answer is refused, the puzzle is still solved. */
  | { status: 'refused'; solved: Solved<K> | undefined; error: ErrorReport }
  /** The result is right, and a better one is being looked for. `progress` is from 0 to 1. */
  | ({ status: 'searching'; progress: number } & Result<K>)
  /** The result is right, but the search for a better one crashed. */
  | ({ status: 'search failed'; failure: ErrorReport } & Result<K>)
  | ({ status: 'ready' } & Result<K>);

/** What the board draws: the result or, while there is none, the last result dimmed. */
export interface Picture<K extends Kind> extends Result<K> {
  /** Changes when the puzzle is replaced by anything but moves on this board. */
  puzzleVersion: number;
}

export type State<K extends Kind> = Status<K> & {
  /** Rises with every change of the document or the screen. */
  revision: number;
  doc: Doc;
  /** The edit that made this revision, if one did. */
  edit: Edit | undefined;
  mode: Mode;
  screen: Screen;
  showing: Showing;
  picture: Picture<K> | undefined;
  canUndo: boolean;
  canRedo: boolean;
};

export function resultIn<K extends Kind>(state: State<K>): Result<K> | undefined {
  return state.status === 'working' || state.status === 'refused' ? undefined : state;
}

export function errorIn<K extends Kind>(state: State<K>): ErrorReport | undefined {
  return state.status === 'refused' ? state.error : undefined;
}

/** What a move on the board builds on. There is none while the board shows an older puzzle. */
export function positionIn<K extends Kind>(state: State<K>): Position<K> | undefined {
  if (state.status === 'working') return state.position;
  const result = resultIn(state);
  return result && { puzzle: result.solved.puzzle, answer: result.judged?.answer };
}
