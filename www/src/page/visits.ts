// Puzzles that came by link or by file. The work on each is kept apart from the drafts.

import { modeFor, newGame } from '../puzzles';
import { KeptWork } from '../storage/kept-work';
import type { Storage } from '../storage/storage';
import { type Decoded, docOf, endOf } from '../store/codes';
import { agree } from '../store/doc';
import { puzzleFields } from '../store/model';
import type { Mode } from '../store/state';

const LIMIT = { prefix: 'fairway.link.', most: 50 };

export class Visit extends KeptWork {
  readonly code: string;
  readonly mode: Mode;

  constructor(storage: Storage, key: string, { kind, code, doc }: Decoded, mode: Mode) {
    const game = newGame(kind, doc);
    game.store.setMode(mode);
    super(storage, game, { key, original: game.state.doc, limit: LIMIT });
    [this.code, this.mode] = [code, mode];
  }

  /** Whether the code still holds what is on screen. An answer to a puzzle that came without one is no difference. */
  get isInCode(): boolean {
    const fields = [...puzzleFields(this.game.store.model), ...(this.original.answer ? ['answer'] : [])];
    return agree(this.game.state.doc, this.original, fields);
  }

  /** Goes back to what the code holds, as an edit that can be undone. */
  restart(): void {
    if (this.mode === 'challenge') this.game.restart();
    this.game.store.edit(this.original, { by: 'person', isFollowUp: true });
  }
}

export class Visits {
  readonly #storage: Storage;
  /** Those opened in this tab, so that Back finds their work and their history even where nothing can be saved. */
  readonly #open = new Map<string, Visit>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Throws for a code that is damaged or too new. */
  open(codeOrUrl: string, asked: Mode): Visit {
    const decoded = docOf(codeOrUrl);
    const mode = modeFor(decoded.kind, asked);
    // A locked puzzle must not come back with the edits that were made to it unlocked.
    const key = LIMIT.prefix + endOf(decoded.code) + (mode === 'play' ? '' : `.${mode}`);
    const visit = this.#open.get(key) ?? new Visit(this.#storage, key, decoded, mode);
    this.#open.set(key, visit);
    visit.reopen();
    return visit;
  }
}
