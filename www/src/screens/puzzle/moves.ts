// What gestures on a puzzle's board do.

import type { Target } from '#wasm';
import type { Manner } from '../../board/pointer';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import type { Change, Doc } from '../../store/doc';
import type { Position, State } from '../../store/state';
import type { WordsByKind } from './words';

export interface MovesPart<K extends Kind> {
  move(touch: Touch<K>): Move<K> | undefined;
  /** Whether dragging from a target paints. If not, it pans. */
  paints?(target: Target, state: State<K>): boolean;
  /** Whether the second half of a double tap counts there, as it does on a key. */
  repeats?(target: Target, state: State<K>): boolean;
  /** Whether a right click is a move, and so opens no menu. */
  takesRightClick?: boolean;
  /** Whether the targets are too narrow for a finger, so that the menu offers buttons that move the cursor. */
  needsPad?: boolean;
  /** What a key press on the board stands for, if it is not the cursor's. */
  targetOfKey?(
    key: string,
    position: Position<K>,
    picked: Target | undefined,
    cursor: Target | undefined,
  ): Target | undefined;
  /** What is picked before the person has picked anything. */
  firstPick?(position: Position<K>): Target | undefined;
  /** The next or the previous target of interest, for Page Down and Page Up. */
  jump?(puzzle: PuzzleOf<K>, from: Target, by: 1 | -1): Target | undefined;
}

/** A drag adds all the way or erases all the way, as its first target decides. */
export type Brush = 'add' | 'erase';

/** One target of a click, a key press or a drag. */
export interface Touch<K extends Kind> extends Position<K> {
  doc: Doc;
  isGame: boolean;
  target: Target;
  /** The target that was picked earlier, for a move that takes two. */
  picked: Target | undefined;
  manner: Manner;
  /** The tool that the player has chosen, if the puzzle's controls offer any. */
  tool: string | undefined;
  /** In a drag, the target before this one, and what the drag is doing. */
  previous: Target | undefined;
  brush: Brush | undefined;
  words: WordsByKind[K];
}

export interface Move<K extends Kind> {
  /** What the move did, for a screen reader. */
  announcement: string;
  /** The values that the move makes, and the text that reads back as them. */
  edit?: { position: Position<K>; change: Change };
  /** Whether it could not be made, or not yet, so that `announcement` must be seen as well as heard. */
  isRefused?: boolean;
  /** Whether it only completes the last move, and so costs no stroke. */
  isFollowUp?: boolean;
  /** What the rest of this drag does. */
  brush?: Brush | undefined;
  /** What is picked after the move. */
  pick?: Target | undefined;
}
