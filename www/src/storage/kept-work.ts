// Work on a puzzle that came from elsewhere: a link, a host's page or a round. The record holds only what has changed.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { type Change, difference, isEmpty, pick } from '../store/doc';
import { loadRecord } from './migrate';
import { readScore } from './saved-score';
import { SavedWork, type Work, workIn } from './saved-work';
import type { Storage } from './storage';

/** Of the records whose keys start with `prefix`, only so many of the latest are kept. */
export interface Limit {
  prefix: string;
  most: number;
}

interface Keeping {
  key: string;
  /** The fields as the puzzle came. */
  original: Change;
  limit?: Limit | undefined;
}

export class KeptWork extends SavedWork {
  protected readonly original: Change;
  readonly #limit: Limit | undefined;
  /** Whether the record must be written even with no change, to mark it as recent. */
  #isDue = false;

  /** Puts the saved work into `game`, whose store must be in its mode already. */
  constructor(storage: Storage, game: Game<Kind>, { key, original, limit }: Keeping) {
    resume(game, workIn(loadRecord(storage, key, game.store.kind)), original);
    super(storage, key, game, { ...original, score: '' });
    [this.original, this.#limit] = [original, limit];
  }

  /** Whether starting again would change anything. It never refunds strokes or hints, so those do not count. */
  get isChanged(): boolean {
    const { doc, standing } = this.game.state;
    return !isEmpty(difference(doc, this.original)) || !!standing?.finish;
  }

  /** Marks the work as the latest, if there is any. */
  reopen(): void {
    this.#isDue ||= this.isChanged;
    if (this.#isDue) this.storage.saveSoon(this);
  }

  override save(): void {
    super.save();
    if (this.#isDue) this.write();
  }

  protected override write(): void {
    const isNew = !this.storage.read(this.key);
    super.write({ usedAt: Date.now() });
    this.#isDue = false;
    if (!isNew || !this.#limit) return;
    const others = this.storage.keys(this.#limit.prefix).filter((key) => key !== this.key);
    const dated = others.map((key) => ({ key, usedAt: Number(this.storage.read(key)?.usedAt) || 0 }));
    for (const { key } of dated.sort((a, b) => b.usedAt - a.usedAt).slice(this.#limit.most - 1))
      this.storage.remove(key);
  }
}

function resume(game: Game<Kind>, saved: Work | undefined, original: Change): void {
  if (!saved) return;
  const { store } = game;
  const { score, ...doc } = { ...original, ...saved.fields };
  // A challenge takes only the player's part, and no stroke for it. Elsewhere Undo leads back to the original.
  if (store.state.mode === 'challenge') game.resume(pick(doc, ['answer']), readScore(score));
  else store.edit(doc);
  if (saved.screen) store.setScreen(saved.screen);
}
