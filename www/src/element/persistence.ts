// The `persist` attribute. Progress is kept for each puzzle that the host sets, so it never lands on another.

import { ifReadable } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { KeptWork } from '../storage/kept-work';
import { Storage } from '../storage/storage';
import { codeOf, endOf } from '../store/codes';
import { agree, type Doc } from '../store/doc';
import { puzzleFields } from '../store/model';

/** Under one name: more than a year of daily puzzles. */
const MOST_KEPT = 400;

/** It is made for the first widget that asks for it, so that no other touches storage. */
let storage: Storage | undefined;

export class Persistence {
  /** The document as the host set it. */
  #origin: { game: Game<Kind>; doc: Doc } | undefined;
  #work: KeptWork | undefined;

  /** Runs the host's `edits`, and then keeps the progress on whatever puzzle they leave. */
  around(name: string | null, game: Game<Kind> | undefined, edits: () => void): void {
    if (this.#work) storage?.flush();
    const before = game?.state.doc;
    edits();
    const isSame =
      game && before && this.#origin?.game === game && agree(before, game.state.doc, puzzleFields(game.store.model));
    if (!isSame) this.#origin = game && { game, doc: game.state.doc };

    const origin = this.#origin;
    const prefix = `fairway.widget.${name?.replaceAll('.', '%2E')}.`;
    const mode = game?.state.mode;
    const code =
      name && origin && mode !== 'view' && ifReadable(() => codeOf(origin.game.store.kind, origin.doc, false));
    const key = code ? `${prefix}${endOf(code)}.${mode}` : undefined;
    if (isSame && key === this.#work?.key) return;
    this.#work?.stop();
    this.#work = undefined;
    if (!key || !origin) return;
    storage ??= new Storage(true);
    this.#work = new KeptWork(storage, origin.game, { key, original: origin.doc, limit: { prefix, most: MOST_KEPT } });
    this.#work.reopen();
  }
}
