// Keeps one game in step with its record, which other tabs write too.
//
// It remembers the fields as they were last read or written. A field that differs from that in the game was changed
// here, and is saved. One that differs only in the record was changed by another tab, and is followed.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { type Change, difference, isEmpty, pick } from '../store/doc';
import { SCREENS, type Screen } from '../store/state';
import { readScore, writeScore } from './saved-score';
import type { Saved, SavedRecord, Storage } from './storage';

export interface Work {
  /** The document's fields, and `score`. */
  fields: Change;
  screen: Screen | undefined;
}

/** The work in a record, leaving out whatever is not text. */
export function workIn(record: SavedRecord | undefined): Work | undefined {
  if (typeof record?.doc !== 'object' || record.doc === null) return undefined;
  const fields = Object.fromEntries(Object.entries(record.doc).filter(([, text]) => typeof text === 'string'));
  return { fields, screen: SCREENS.find((screen) => screen === record.tab) };
}

export class SavedWork implements Saved {
  readonly key: string;
  readonly game: Game<Kind>;
  protected readonly storage: Storage;
  readonly #unwritten: Change;
  readonly #unsubscribe: () => void;
  #known: Work;

  /** `game` must hold the record's work already. A field that has its text in `unwritten` is left out of the record. */
  constructor(storage: Storage, key: string, game: Game<Kind>, unwritten: Change = {}) {
    this.storage = storage;
    this.key = key;
    this.game = game;
    this.#unwritten = unwritten;
    this.#known = this.#present;
    storage.watch(this);
    this.#unsubscribe = game.subscribe(() => {
      if (this.#hasChanged) storage.saveSoon(this);
    });
  }

  /** Leaves the record as it was last saved. */
  stop(): void {
    this.#unsubscribe();
    this.storage.forget(this);
  }

  follow(): void {
    const saved = workIn(this.storage.read(this.key));
    if (!saved) return;
    const known = this.#known.fields;
    const ours = this.#present.fields;
    const theirs = difference(known, pick({ ...this.#unwritten, ...saved.fields }, Object.keys(ours)));
    const untouched = Object.keys(theirs).filter((name) => ours[name] === known[name]);
    this.#known = { ...this.#known, fields: { ...known, ...theirs } };
    if (untouched.length === 0) return;
    const { score = ours.score, ...change } = pick(theirs, untouched);
    this.game.resume(change, readScore(score));
  }

  save(): void {
    this.follow();
    if (this.#hasChanged) this.write();
  }

  protected write(more: SavedRecord = {}): void {
    const { fields, screen } = this.#present;
    const record = this.storage.read(this.key);
    const tab = screen === this.#known.screen ? (record?.tab ?? screen) : screen;
    const doc = difference(this.#unwritten, { ...workIn(record)?.fields, ...fields });
    this.storage.write(this.key, { ...record, ...more, doc, tab });
    this.#known = { fields, screen };
  }

  get #present(): Work {
    const { state, score, store } = this.game;
    return { fields: { ...state.doc, score: writeScore(score) }, screen: store.chosenScreen };
  }

  get #hasChanged(): boolean {
    const { fields, screen } = this.#present;
    return screen !== this.#known.screen || !isEmpty(difference(this.#known.fields, fields));
  }
}
