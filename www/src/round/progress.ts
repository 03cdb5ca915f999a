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

export type DayState = 'new' | 'begun' | 'finished' | 'par';

export function isAtPar(result: Finish | undefined): boolean {
  return !!result && !result.gaveUp && result.strokes <= result.par;
}

export class Progress {
  readonly #storage: Storage;
  /** Those opened in this tab, which count even where nothing can be saved. */
  readonly #games = new Map<string, Game<Kind>>();
  /** Those of the other holes, since a long streak reads thousands. */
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
    this.#games.set(key, game);
    return game;
  }

  resultOf(key: string): Finish | undefined {
    return this.#scoreOf(key)?.result;
  }

  stateOf(date: string): DayState {
    const keys = ROUND_KINDS.map((kind) => KEYS.day(date, kind));
    const results = keys.map((key) => this.resultOf(key));
    if (results.every(Boolean)) return results.every(isAtPar) ? 'par' : 'finished';
    return keys.some((key) => this.#scoreOf(key)) ? 'begun' : 'new';
  }

  /** Today, or a later day that the player has begun, as before a journey west. */
  latestDay(today: string): string {
    const ahead = Array.from({ length: DAYS_AHEAD }, (_, at) => addDays(today, at + 1));
    return ahead.findLast((date) => this.stateOf(date) !== 'new') ?? today;
  }

  /** The finished rounds in a row that reach yesterday or any later day. Today's is not missed until it is over. */
  streak(today: string): number {
    let longest = 0;
    let run = 0;
    const yesterday = addDays(today, -1);
    for (let date = this.latestDay(today); run > 0 || date >= yesterday; date = addDays(date, -1)) {
      run = ['finished', 'par'].includes(this.stateOf(date)) ? run + 1 : 0;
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
