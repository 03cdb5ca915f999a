// The person's own work: one draft of each puzzle.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { newGame, openingExample } from '../puzzles';
import { KeptGame } from '../storage/kept-game';
import { KEYS } from '../storage/keys';
import type { Storage } from '../storage/storage';

export class Drafts {
  readonly #storage: Storage;
  readonly #kept = new Map<Kind, KeptGame>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  of(kind: Kind): Game<Kind> {
    return this.#keptOf(kind).game;
  }

  /** Whether the person has changed the opening puzzle. */
  isBegun(kind: Kind): boolean {
    return this.#keptOf(kind).isChanged;
  }

  #keptOf(kind: Kind): KeptGame {
    const known = this.#kept.get(kind);
    if (known) return known;
    const game = newGame(kind, openingExample(kind, 'draft'));
    const kept = new KeptGame(this.#storage, game, { key: KEYS.draft(kind), start: game.state.doc, isDraft: true });
    this.#kept.set(kind, kept);
    return kept;
  }
}
