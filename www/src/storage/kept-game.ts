// Keeps a game and its record the same: a change in either is made in the other.

import type { Kind, Texts } from '../engine/puzzle';
import type { Game } from '../game/game';
import { type Change, difference, isEmpty, PLAYER_FIELDS, pick } from '../store/doc';
import { type Edit, SCREENS, type Screen } from '../store/state';
import { applyChange, DOC, docIn, type FieldChange, removalOf } from './format';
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
  readonly #stops: (() => void)[];
  /** The last edit and screen that the record knows of. */
  #edit: Edit | undefined;
  #screen: Screen;
  #isPaused = false;

  /** Puts the saved work into `game`, whose store must be in its mode already. */
  constructor(storage: Storage, game: Game<Kind>, origin: Origin) {
    migrate(storage, origin.key, game.store.kind);
    game.store.keepGainsIn(keptGains(storage, game.store.kind));
    this.game = game;
    this.origin = origin;
    this.#record = storage.record(origin.key);
    this.#resume();
    this.#edit = game.state.edit;
    this.#screen = game.store.chosenScreen;
    this.#stops = [game.subscribe(() => this.save()), this.#record.subscribe(() => this.#follow())];
  }

  /** Whether starting again would change anything. It never refunds strokes or hints, so those do not count. */
  get isChanged(): boolean {
    const { doc, standing } = this.game.state;
    return !isEmpty(difference(doc, this.origin.start)) || !!standing?.finish;
  }

  /** Leaves the record as it is. */
  stop(): void {
    for (const stop of this.#stops) stop();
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
    const present = this.#present;
    const saved = this.#record.state;
    const edited = difference(this.#workIn(saved), present);
    const isTurned = store.chosenScreen !== this.#screen;
    const edit = state.edit === this.#edit ? undefined : state.edit;
    this.#edit = state.edit;
    this.#screen = store.chosenScreen;
    if (isEmpty(edited) && !isTurned) return;

    const replaced = edit ? this.#setAside(edit) : saved.replaced;
    const tab = isTurned ? store.chosenScreen : (saved.tab ?? store.chosenScreen);
    const about = { ...this.origin.source, tab, replaced };
    if (this.origin.isDraft) {
      const isFirstEdit = isEmpty(docIn(saved)) && !isEmpty(edited);
      this.#record.set({ ...this.#docFields(edited), ...about }, isFirstEdit ? this.#wholeDoc(present) : undefined);
    } else {
      const hasWork = !isEmpty(difference(this.#start, present));
      this.#record.set({ ...this.#docFields(present), ...(hasWork ? about : removalOf(about)) });
    }
    // Undo has brought the earlier version back, so it need not be kept twice.
    const step = edit?.by === 'history' && saved.replaced && this.#stepTo(saved.replaced);
    if (step && isEmpty(step)) this.#record.storage.remove(saved.replaced ?? '');
  }

  /** Gives the key of the version that Undo leads to after a reload. It is blank if no work was replaced. */
  #setAside({ replaced, isRestart }: Edit): string | undefined {
    if (!replaced) return undefined;
    if (isEmpty(difference(this.origin.start, replaced))) return this.#record.state.replaced ?? '';
    const fields = { ...this.#wholeDoc(replaced), ...this.origin.source, tab: this.#screen };
    return this.#record.setAside(fields, isRestart ? RESTART_ID : undefined);
  }

  #resume(): void {
    const { store } = this.game;
    const saved = this.#record.state;
    const hasWork = !isEmpty(docIn(saved));
    // Where the puzzle came from elsewhere and can be edited, Undo leads back to it.
    if (hasWork && !this.origin.isDraft && store.state.mode === 'play') store.edit(this.#workIn(saved));
    if (hasWork) this.#follow();
    if (hasWork && this.origin.source) this.#record.set(this.origin.source);
    if (saved.replaced !== undefined) store.recallReplacement(this.#stepTo(saved.replaced) ?? {});
    store.setScreen(SCREENS.find((screen) => screen === saved.tab) ?? store.chosenScreen);
  }

  #follow(): void {
    const work = this.#workIn(this.#record.state);
    if (isEmpty(difference(this.#present, work))) return;
    const { score, ...doc } = work;
    this.game.resume(doc, readScore(score));
  }

  /** What must change to bring back an earlier version, if that is still kept. */
  #stepTo(key: string): Change | undefined {
    const fields = key ? this.#record.storage.read(key) : {};
    if (isEmpty(docIn(fields))) return undefined;
    const { score: _, ...doc } = this.#workIn(fields);
    return difference(this.#present, doc);
  }

  /** The game's work, in the form that `#present` has. */
  #workIn(fields: Texts): Change {
    const saved = docIn(fields);
    const blank = Object.fromEntries(Object.keys(this.#start).map((name) => [name, '']));
    const work = { ...(this.origin.isDraft && !isEmpty(saved) ? blank : this.#start), ...saved };
    return this.#ownPart({ ...work, score: writeScore(readScore(work.score)) });
  }

  get #start(): Change {
    return { ...this.origin.start, score: '' };
  }

  get #present(): Change {
    return this.#ownPart({ ...this.game.state.doc, score: writeScore(this.game.score) });
  }

  /** A challenge keeps only the player's part. */
  #ownPart(work: Change): Change {
    const isChallenge = this.game.state.mode === 'challenge';
    return pick(work, isChallenge ? [...PLAYER_FIELDS, 'score'] : Object.keys(this.#start));
  }

  #wholeDoc(work: Change): Texts {
    return applyChange({}, this.#docFields(work));
  }

  /** As the record names them. Those that it leaves out are `undefined`. */
  #docFields(work: Change): FieldChange {
    const isLeftOut = (name: string): boolean =>
      work[name] === this.#start[name] && (!this.origin.isDraft || name === 'score');
    return Object.fromEntries(Object.keys(work).map((name) => [DOC + name, isLeftOut(name) ? undefined : work[name]]));
  }
}
