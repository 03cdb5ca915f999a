// A store with a score. The game watches the store's edits and verdicts, and scores them while it is a challenge.
//
// Views and saved work follow the game and not the store, so they never see an answer without the score that it earned.

import type { Hint } from '#wasm';
import type { Kind } from '../engine/puzzle';
import { Notifier } from '../notifier';
import { agree, type Change, UNPLAYED } from '../store/doc';
import { puzzleFields } from '../store/model';
import type { Picture, State } from '../store/state';
import type { Store } from '../store/store';
import { afterEdit, afterGivingUp, afterHint, afterRestart, afterVerdict, isOver } from './rules';
import { type Finish, NO_SCORE, type Score } from './score';
import type { Scoring } from './scoring';

/** A hint shows where to look first, and its move only when asked again. */
export interface ShownHint {
  hint: Hint;
  hasMove: boolean;
}

/** How a challenge stands. */
export interface Standing extends Score {
  strokes: number;
  par: number;
  /** Whether the board takes no more moves. */
  isOver: boolean;
  /** The latest finish that was made here, and not read from saved work. */
  newFinish: Finish | undefined;
  /** The hint that was last taken. It shows until the next edit of anything but the notes. */
  shownHint: ShownHint | undefined;
}

/** `standing` is there only in a challenge, and only once its puzzle has been read. */
export type GameState<K extends Kind> = State<K> & { standing: Standing | undefined };

export class Game<K extends Kind> extends Notifier {
  readonly store: Store<K>;
  readonly #scoring: Scoring<K>;
  #score: Score | undefined;
  #newFinish: Finish | undefined;
  #shownHint: ShownHint | undefined;
  #state: GameState<K>;

  constructor(store: Store<K>, scoring: Scoring<K>, score?: Score) {
    super();
    this.store = store;
    this.#scoring = scoring;
    this.#score = score;
    this.#state = this.#derive();
    store.subscribe(() => this.#followStore());
  }

  get state(): GameState<K> {
    return this.#state;
  }

  /** None until the player has done something. */
  get score(): Score | undefined {
    return this.#score;
  }

  /** Giving up records par in the result, so par must be known first. */
  get mayGiveUp(): boolean {
    return this.store.isParKnown && !this.#isOver;
  }

  /** Takes in saved work, without counting a stroke. */
  resume(change: Change, score: Score | undefined): void {
    this.#score = score;
    this.store.edit(change, { by: 'tab' });
    this.#publish();
  }

  /** Clears the answer, and begins a new try if the last is over. */
  restart(announcement?: string): void {
    this.#score = afterRestart(this.#scoring, this.#scoreSoFar);
    this.#shownHint = undefined;
    this.store.replace(UNPLAYED, { announcement, isRestart: true });
    this.#publish();
  }

  /** Shows where to look, at the cost of a hint. */
  takeHint(hint: Hint): void {
    this.#score = afterHint(this.#scoreSoFar, hint);
    this.#shownHint = { hint, hasMove: false };
    this.#publish();
  }

  /** Shows the move of the hint that was taken, at no more cost. */
  showMove(): void {
    this.#shownHint &&= { ...this.#shownHint, hasMove: true };
    this.#publish();
  }

  giveUp(): void {
    const { picture, solved } = this.#state;
    if (!solved || !this.mayGiveUp) return;
    this.#score = afterGivingUp(this.#scoring, this.#scoreSoFar, { solved, judged: picture?.judged });
    this.#newFinish = this.#score.finish;
    this.#shownHint = undefined;
    this.#publish();
  }

  get #scoreSoFar(): Score {
    return this.#score ?? NO_SCORE;
  }

  get #isOver(): boolean {
    return this.store.state.mode === 'challenge' && isOver(this.#scoring, this.#scoreSoFar);
  }

  #followStore(): void {
    const before = this.#state;
    const now = this.store.state;
    const wasOver = this.#isOver;
    if (now.revision !== before.revision) {
      // A hint stays on show while the player takes notes on it.
      const isNoteTaking = now.doc.notes !== before.doc.notes && now.doc.answer === before.doc.answer;
      if (!isNoteTaking) this.#shownHint = undefined;
      this.#countEdit(before, now);
    }
    this.#countWin(now);
    this.#publish(wasOver);
  }

  /** A score belongs to one puzzle, and to the moves that were made on it as a challenge. */
  #countEdit(before: State<K>, { doc, edit, mode }: State<K>): void {
    if (!edit || edit.by === 'tab') return;
    const isSamePuzzle = agree(before.doc, doc, puzzleFields(this.store.model));
    if (isSamePuzzle && doc.answer === before.doc.answer) {
      // Notes cost nothing, but a game with notes has been begun.
      if (mode === 'challenge' && doc.notes !== before.doc.notes) this.#score = this.#scoreSoFar;
      return;
    }
    const isMove = isSamePuzzle && mode === 'challenge';
    const answer = { before: before.doc.answer, after: doc.answer };
    this.#score = isMove ? afterEdit(this.#scoring, this.#scoreSoFar, answer, edit, before.edit) : undefined;
  }

  #countWin(state: State<K>): void {
    // Until the search is over, par is not known.
    if (state.mode !== 'challenge' || !state.edit || state.status !== 'ready') return;
    const won = afterVerdict(this.#scoring, this.#scoreSoFar, state);
    if (!won) return;
    this.#score = won;
    if (state.edit.by !== 'tab') this.#newFinish = won.finish;
  }

  #publish(wasOver = false): void {
    this.#state = this.#derive();
    const { canUndo, canRedo } = this.#state;
    // Undo must not reach back into a try that is over. Clearing the history makes the store notify this game, which
    // then comes here again and notifies its own listeners.
    if ((wasOver || this.#isOver) && (canUndo || canRedo)) this.store.clearHistory();
    else this.notify();
  }

  #derive(): GameState<K> {
    const { state } = this.store;
    const isScored = state.mode === 'challenge';
    return { ...state, standing: isScored && state.picture ? this.#standing(state.picture) : undefined };
  }

  #standing(picture: Picture<K>): Standing {
    return {
      ...this.#scoreSoFar,
      strokes: this.#scoring.strokes(this.#scoreSoFar.moves, picture),
      par: this.#scoring.par(picture.solved),
      isOver: this.#isOver,
      newFinish: this.#newFinish,
      shownHint: this.#shownHint,
    };
  }
}
