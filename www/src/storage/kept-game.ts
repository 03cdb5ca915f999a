// Keeps a game and its record the same: a change in either is made in the other.

import type { Kind, Texts } from '../engine/puzzle';
import type { Game } from '../game/game';
import { type Change, difference, isEmpty, PLAYER_FIELDS, pick } from '../store/doc';
import { type Edit, SCREENS, type Screen } from '../store/state';
import { applyChange, DOC_PREFIX, docIn, type FieldChange, removalOf } from './format';
import { keptGains } from './kept-gains';
import { migrate } from './migrate';
import type { KeptRecord } from './record';
import { readScore, writeScore } from './saved-score';
import type { Storage } from './storage';

/** Restart is pressed often, so a game keeps only what the latest one cleared. */
const RESTART_ID = 'restart';

export interface Origin {
  key: string;
  /** The fields before any work was done on them. */
  start: Change;
  /** A draft's record holds every field, since the example that it started from may change. */
  isDraft?: boolean;
  /** What a list of the work needs in order to open the puzzle again. */
  source?: Texts;
}

export class KeptGame {
  readonly game: Game<Kind>;
  readonly origin: Origin;
  readonly #record: KeptRecord;
  readonly #subscriptions: (() => void)[];
  /** The last edit and screen that the record knows of. */
  #lastEdit: Edit | undefined;
  #lastScreen: Screen;
  #isPaused = false;

  /** Puts the saved work into `game`, whose store must be in its mode already. */
  constructor(storage: Storage, game: Game<Kind>, origin: Origin) {
    migrate(storage, origin.key, game.store.kind);
    game.store.keepGainsIn(keptGains(storage, game.store.kind));
    this.game = game;
    this.origin = origin;
    this.#record = storage.record(origin.key);
    this.#resume();
    this.#lastEdit = game.state.edit;
    this.#lastScreen = game.store.chosenScreen;
    this.#subscriptions = [game.subscribe(() => this.save()), this.#record.subscribe(() => this.#followRecord())];
  }

  /** Whether starting again would change anything. It never refunds strokes or hints, so those do not count. */
  get isChanged(): boolean {
    const { doc, standing } = this.game.state;
    return !isEmpty(difference(doc, this.origin.start)) || !!standing?.finish;
  }

  /** Stops keeping the two in step, and leaves the record as it is. */
  stop(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  /** Runs edits that may turn the game into another puzzle, and saves none of them. */
  pauseFor(edits: () => void): void {
    this.#isPaused = true;
    try {
      edits();
    } finally {
      this.#isPaused = false;
    }
  }

  save(): void {
    if (this.#isPaused) return;
    const { state, store } = this.game;
    const present = this.#presentWork;
    const saved = this.#record.state;
    const edited = difference(this.#workIn(saved), present);
    const isNewScreen = store.chosenScreen !== this.#lastScreen;
    const edit = state.edit === this.#lastEdit ? undefined : state.edit;
    this.#lastEdit = state.edit;
    this.#lastScreen = store.chosenScreen;
    if (isEmpty(edited) && !isNewScreen) return;

    const replaced = edit ? this.#setAside(edit) : saved.replaced;
    const tab = isNewScreen ? store.chosenScreen : (saved.tab ?? store.chosenScreen);
    const details = { ...this.origin.source, tab, replaced };
    if (this.origin.isDraft) {
      const isFirstEdit = isEmpty(docIn(saved)) && !isEmpty(edited);
      this.#record.set({ ...this.#docFields(edited), ...details }, isFirstEdit ? this.#wholeDoc(present) : undefined);
    } else {
      const hasWork = !isEmpty(difference(this.#startingWork, present));
      this.#record.set({ ...this.#docFields(present), ...(hasWork ? details : removalOf(details)) });
    }
    if (edit?.by === 'history' && saved.replaced) this.#dropIfRestored(saved.replaced);
  }

  /** An earlier version that Undo has brought back need not be kept twice. */
  #dropIfRestored(key: string): void {
    const change = this.#changeBackTo(key);
    if (change && isEmpty(change)) this.#record.storage.remove(key);
  }

  /**
   * Keeps the work that an edit replaced as an earlier version. Gives the key of the version that Undo leads to after a
   * reload, which is blank if there is none, or `undefined` if the edit was no replacement.
   */
  #setAside({ replaced, isRestart }: Edit): string | undefined {
    if (!replaced) return undefined;
    if (isEmpty(difference(this.origin.start, replaced))) return this.#record.state.replaced ?? '';
    const fields = { ...this.#wholeDoc(replaced), ...this.origin.source, tab: this.#lastScreen };
    return this.#record.setAside(fields, isRestart ? RESTART_ID : undefined);
  }

  #resume(): void {
    const { store } = this.game;
    const saved = this.#record.state;
    const hasWork = !isEmpty(docIn(saved));
    if (hasWork) {
      // If the puzzle came from elsewhere and can be edited, the work goes in as an edit that can be undone.
      if (!this.origin.isDraft && store.state.mode === 'play') store.edit(this.#workIn(saved));
      this.#followRecord();
      if (this.origin.source) this.#record.set(this.origin.source);
    }
    if (saved.replaced !== undefined) store.restoreReplacementUndo(this.#changeBackTo(saved.replaced) ?? {});
    store.setScreen(SCREENS.find((screen) => screen === saved.tab) ?? store.chosenScreen);
  }

  #followRecord(): void {
    const work = this.#workIn(this.#record.state);
    if (isEmpty(difference(this.#presentWork, work))) return;
    const { score, ...doc } = work;
    this.game.resume(doc, readScore(score));
  }

  /** What must change to bring back an earlier version, if that is still kept. */
  #changeBackTo(key: string): Change | undefined {
    const fields = key ? this.#record.storage.read(key) : {};
    if (isEmpty(docIn(fields))) return undefined;
    const { score: _, ...doc } = this.#workIn(fields);
    return difference(this.#presentWork, doc);
  }

  /** The work that a record's fields hold, in the form that `#presentWork` has. */
  #workIn(fields: Texts): Change {
    const saved = docIn(fields);
    const blank = Object.fromEntries(Object.keys(this.#startingWork).map((name) => [name, '']));
    const defaults = this.origin.isDraft && !isEmpty(saved) ? blank : this.#startingWork;
    const work: Change = { ...defaults, ...saved };
    // The score is read and written again, so that equal scores have equal text.
    return this.#keptPart({ ...work, score: writeScore(readScore(work.score)) });
  }

  get #startingWork(): Change {
    return { ...this.origin.start, score: '' };
  }

  get #presentWork(): Change {
    return this.#keptPart({ ...this.game.state.doc, score: writeScore(this.game.score) });
  }

  /** A challenge keeps only the player's part. */
  #keptPart(work: Change): Change {
    const isChallenge = this.game.state.mode === 'challenge';
    return pick(work, isChallenge ? [...PLAYER_FIELDS, 'score'] : Object.keys(this.#startingWork));
  }

  /** The same as `#docFields`, without the fields that are `undefined`. */
  #wholeDoc(work: Change): Texts {
    return applyChange({}, this.#docFields(work));
  }

  /** The fields of `work` under the record's names for them. Those that the record need not hold are `undefined`. */
  #docFields(work: Change): FieldChange {
    const isLeftOut = (name: string): boolean =>
      work[name] === this.#startingWork[name] && (!this.origin.isDraft || name === 'score');
    return Object.fromEntries(
      Object.keys(work).map((name) => [DOC_PREFIX + name, isLeftOut(name) ? undefined : work[name]]),
    );
  }
}
