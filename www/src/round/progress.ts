// The player's work on holes. The scorecard, the calendar and the streak are all read from it, so none can disagree.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import type { Finish, Score } from '../game/score';
import { newGame } from '../puzzles';
import { KeptGame } from '../storage/kept-game';
import { KEYS } from '../storage/keys';
import { readScore } from '../storage/saved-score';
import type { Storage } from '../storage/storage';
import { addDays } from '../ui/today';
import { DAYS_AHEAD, type Hole, ROUND_KINDS } from './course';

/** A day is `played` once any one of its holes is finished, and then counts for the streak. */
export type DayState = 'new' | 'begun' | 'played' | 'finished' | 'par';

/** A hole's record has this field if its result was made in a round of four holes, hidden knobs among them. */
const FOUR_HOLES_FIELD = 'ofFour';

export function isAtPar(result: Finish | undefined): boolean {
  return !!result && !result.gaveUp && result.strokes <= result.par;
}

function holesOn(date: string): Pick<Hole, 'kind' | 'key'>[] {
  return ROUND_KINDS.map((kind) => ({ kind, key: KEYS.day(date, kind) }));
}

export class Progress {
  readonly #storage: Storage;
  /** The games that were opened in this tab. Their scores count even where nothing can be saved. */
  readonly #games = new Map<string, Game<Kind>>();
  /** A cache of the other holes' scores, since a long streak reads thousands of them. */
  readonly #scores = new Map<string, Score | undefined>();

  constructor(storage: Storage) {
    this.#storage = storage;
    storage.subscribe(() => this.#scores.clear());
  }

  gameOf({ kind, key, doc }: Hole): Game<Kind> {
    const known = this.#games.get(key);
    if (known) return known;
    const game = newGame(kind, doc, 'answer');
    game.store.setMode('challenge');
    new KeptGame(this.#storage, game, { key, start: game.state.doc });
    let hasResult = !!game.score?.result;
    game.subscribe(() => {
      if (!hasResult && game.state.standing?.newFinish) this.#storage.record(key).set({ [FOUR_HOLES_FIELD]: 'yes' });
      hasResult = !!game.score?.result;
    });
    this.#games.set(key, game);
    return game;
  }

  resultOf(key: string): Finish | undefined {
    return this.#scoreOf(key)?.result;
  }

  /**
   * The holes that must be finished to complete a round. Saved work may come from a release whose rounds had no hidden
   * knobs, and a round that was completed there stays complete.
   */
  requiredHoles<T extends Pick<Hole, 'kind' | 'key'>>(holes: T[]): T[] {
    const otherThree = holes.filter(({ kind }) => kind !== 'hidden');
    const wasComplete = otherThree.every(({ key }) => this.resultOf(key) && !this.#storage.read(key)[FOUR_HOLES_FIELD]);
    return wasComplete ? otherThree : holes;
  }

  stateOf(date: string): DayState {
    const holes = holesOn(date);
    const results = this.requiredHoles(holes).map(({ key }) => this.resultOf(key));
    if (results.every(Boolean)) return results.every(isAtPar) ? 'par' : 'finished';
    if (results.some(Boolean)) return 'played';
    return holes.some(({ key }) => this.#scoreOf(key)) ? 'begun' : 'new';
  }

  /** Today, or a later day that the player has begun, as they may have before travelling west. */
  latestDay(today: string): string {
    const ahead = Array.from({ length: DAYS_AHEAD }, (_, at) => addDays(today, at + 1));
    return ahead.findLast((date) => this.stateOf(date) !== 'new') ?? today;
  }

  /**
   * The longest run of days with a finished hole that ends yesterday or later. Today does not break the run until it is
   * over.
   */
  streak(today: string): number {
    let longest = 0;
    let run = 0;
    const yesterday = addDays(today, -1);
    for (let date = this.latestDay(today); run > 0 || date >= yesterday; date = addDays(date, -1)) {
      run = holesOn(date).some(({ key }) => this.resultOf(key)) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  #scoreOf(key: string): Score | undefined {
    const game = this.#games.get(key);
    if (game) return game.score;
    if (!this.#scores.has(key)) this.#scores.set(key, readScore(this.#storage.read(key)['doc.score']));
    return this.#scores.get(key);
  }
}
