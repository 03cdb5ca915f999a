// The `persist` attribute. Progress is kept for each puzzle that the host sets, so it never lands on another.

import { ifReadable } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { holeDoc, roundOn } from '../game/holes';
import { MyWork, type Owner } from '../my-work/my-work';
import { KeptGame } from '../storage/kept-game';
import { KEYS } from '../storage/keys';
import { readScore } from '../storage/saved-score';
import { Storage } from '../storage/storage';
import { codeOf } from '../store/codes';
import { agree, type Doc, UNPLAYED } from '../store/doc';
import { puzzleFields } from '../store/model';

/** It is made for the first widget that asks for it, so that no other touches storage. */
let storage: Storage | undefined;

export class Persistence {
  readonly #owner: Omit<Owner, 'owns'>;
  #name: string | null = null;
  /** The document as the host set it. */
  #origin: { game: Game<Kind>; doc: Doc } | undefined;
  #key: string | undefined;
  #kept: KeptGame | undefined;
  #myWork: MyWork | undefined;

  constructor(owner: Omit<Owner, 'owns'>) {
    this.#owner = owner;
  }

  /** None unless progress is being kept. */
  get keeper(): MyWork | undefined {
    return this.#kept && this.#myWork;
  }

  /** Runs the host's `edits`, and then keeps the progress on whatever puzzle they leave. A daily one has a `date`. */
  around(name: string | null, game: Game<Kind> | undefined, date: string | undefined, edits: () => void): void {
    const before = game?.state.doc;
    if (this.#kept) this.#kept.pauseFor(edits);
    else edits();
    const isSame =
      game && before && this.#origin?.game === game && agree(before, game.state.doc, puzzleFields(game.store.model));
    if (!isSame) this.#origin = game && { game, doc: game.state.doc };

    this.#name = name;
    const origin = this.#origin;
    const located = origin && this.#locate(origin.doc);
    if (isSame && located?.key === this.#key) {
      this.#kept?.save();
      return;
    }
    this.#kept?.stop();
    this.#kept = undefined;
    this.#key = located?.key;
    if (!located || !origin) return;
    storage ??= new Storage(true);
    this.#myWork ??= new MyWork(storage, { ...this.#owner, owns: (key) => key === this.#key });
    const source = { code: located.code, ...(date && { date }) };
    this.#kept = new KeptGame(storage, origin.game, { key: located.key, start: origin.doc, source });
  }

  /** The key that this widget has for the hole of a date. */
  keyOfDay(date: string): string | undefined {
    const kind = this.#origin?.game.store.kind;
    const doc = kind && ifReadable(() => holeDoc(kind, roundOn(date)).doc);
    return doc && this.#locate({ ...doc, ...UNPLAYED })?.key;
  }

  /** Whether that hole was begun here, and has no result. */
  isUnfinished(date: string): boolean {
    const key = this.#kept && this.keyOfDay(date);
    const score = key ? readScore(storage?.read(key)['doc.score']) : undefined;
    return !!score && !score.result;
  }

  #locate(doc: Doc): { key: string; code: string } | undefined {
    const store = this.#origin?.game.store;
    if (!this.#name || !store || store.state.mode === 'view') return undefined;
    const code = ifReadable(() => codeOf(store.kind, doc, false));
    return code ? { key: KEYS.widget(this.#name, code, store.state.mode), code } : undefined;
  }
}
