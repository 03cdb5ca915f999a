// The person's own work: one draft of each puzzle.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { newGame, openingExample } from '../puzzles';
import { KeptGame } from '../storage/kept-game';
import { KEYS } from '../storage/keys';
import type { Storage } from '../storage/storage';

export class Drafts {
  readonly #storage: Storage;
  readonly #games = new Map<Kind, Game<Kind>>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  of(kind: Kind): Game<Kind> {
    const known = this.#games.get(kind);
    if (known) return known;
    const game = newGame(kind, openingExample(kind, 'draft'));
    this.#games.set(kind, game);
    new KeptGame(this.#storage, game, { key: KEYS.draft(kind), start: game.state.doc, isDraft: true });
    return game;
  }
}
