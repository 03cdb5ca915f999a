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
  /** The value of the `persist` attribute. */
  #name: string | null = null;
  /** The document as the host set it. */
  #origin: { game: Game<Kind>; doc: Doc } | undefined;
  #key: string | undefined;
  #keptGame: KeptGame | undefined;
  #myWork: MyWork | undefined;

  constructor(owner: Omit<Owner, 'owns'>) {
    this.#owner = owner;
  }

  /** None unless progress is being kept. */
  get savedWork(): MyWork | undefined {
    return this.#keptGame && this.#myWork;
  }

  /** Runs the host's `edits`, and then keeps the progress on whatever puzzle they leave. A daily one has a `date`. */
  keepAfter(name: string | null, game: Game<Kind> | undefined, date: string | undefined, edits: () => void): void {
    const before = game?.state.doc;
    if (this.#keptGame) this.#keptGame.pauseFor(edits);
    else edits();
    const isSamePuzzle =
      game && before && this.#origin?.game === game && agree(before, game.state.doc, puzzleFields(game.store.model));
    if (!isSamePuzzle) this.#origin = game && { game, doc: game.state.doc };

    this.#name = name;
    const origin = this.#origin;
    const located = origin && this.#locate(origin.doc);
    if (isSamePuzzle && located?.key === this.#key) {
      this.#keptGame?.save();
      return;
    }
    this.#keptGame?.stop();
    this.#keptGame = undefined;
    this.#key = located?.key;
    if (!located || !origin) return;
    storage ??= new Storage(true);
    this.#myWork ??= new MyWork(storage, { ...this.#owner, owns: (key) => key === this.#key });
    const source = { code: located.code, ...(date && { date }) };
    this.#keptGame = new KeptGame(storage, origin.game, { key: located.key, start: origin.doc, source });
  }

  /** The key that this widget has for the hole of a date. */
  keyOfDay(date: string): string | undefined {
    const kind = this.#origin?.game.store.kind;
    const doc = kind && ifReadable(() => holeDoc(kind, roundOn(date)).doc);
    return doc && this.#locate({ ...doc, ...UNPLAYED })?.key;
  }

  /** Whether the hole of a date was begun in this widget, and has no result. */
  isUnfinished(date: string): boolean {
    const key = this.#keptGame && this.keyOfDay(date);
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
