// The person's own work: one draft of each puzzle.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { newGame, openingExample } from '../puzzles';
import { loadRecord } from '../storage/migrate';
import { readScore } from '../storage/saved-score';
import { SavedWork, workIn } from '../storage/saved-work';
import type { Storage } from '../storage/storage';
import { isEmpty } from '../store/doc';

export class Drafts {
  readonly #storage: Storage;
  readonly #games = new Map<Kind, Game<Kind>>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  of(kind: Kind): Game<Kind> {
    const game = this.#games.get(kind) ?? this.#load(kind);
    this.#games.set(kind, game);
    return game;
  }

  #load<K extends Kind>(kind: K): Game<K> {
    const key = `fairway.draft.${kind}`;
    const saved = workIn(loadRecord(this.#storage, key, kind));
    const fields = saved && !isEmpty(saved.fields) ? saved.fields : openingExample(kind);
    const game = newGame(kind, fields, saved?.screen, readScore(fields.score));
    new SavedWork(this.#storage, key, game);
    return game;
  }
}
