// Puzzles that came by link or by file. The work on each is kept apart from the drafts.

import { modeFor, newGame } from '../puzzles';
import { KeptGame } from '../storage/kept-game';
import { KEYS } from '../storage/keys';
import type { Storage } from '../storage/storage';
import { type Decoded, docOf } from '../store/codes';
import { agree } from '../store/doc';
import { puzzleFields } from '../store/model';
import type { Mode } from '../store/state';
import type { Link } from './address';

export class Visit extends KeptGame {
  readonly code: string;
  readonly mode: Mode;

  constructor(storage: Storage, key: string, { kind, code, doc }: Decoded, mode: Mode) {
    const game = newGame(kind, doc);
    game.store.setMode(mode);
    super(storage, game, { key, start: game.state.doc, source: { code } });
    this.code = code;
    this.mode = mode;
  }

  /** Whether the work is still what the code holds. If the code has no answer, the reader's answer is not compared. */
  get matchesCode(): boolean {
    const fields = [...puzzleFields(this.game.store.model), ...(this.origin.start.answer ? ['answer'] : [])];
    return agree(this.game.state.doc, this.origin.start, fields);
  }

  /** Goes back to what the code holds, as an edit that can be undone. */
  restart(): void {
    if (this.mode === 'challenge') this.game.restart();
    this.game.store.replace(this.origin.start, { isFollowUp: true });
  }
}

export class Visits {
  readonly #storage: Storage;
  /**
   * The visits that were opened in this tab, so that Back finds their work and their history even where nothing can be
   * saved.
   */
  readonly #open = new Map<string, Visit>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Throws for a code that is damaged or too new. */
  open(link: Link): Visit {
    const decoded = docOf(link.code);
    const mode = modeFor(decoded.kind, link.mode);
    const key = link.key ?? KEYS.link(decoded.code, mode);
    const visit = this.#open.get(key) ?? new Visit(this.#storage, key, decoded, mode);
    this.#open.set(key, visit);
    return visit;
  }
}
