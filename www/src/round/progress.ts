// The player's work on holes. The scorecard, the calendar and the streak are all read from it, so none can disagree.

import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import type { Finish, Score } from '../game/score';
import { newGame } from '../puzzles';
import { KeptWork } from '../storage/kept-work';
import { readScore } from '../storage/saved-score';
import { workIn } from '../storage/saved-work';
import type { Storage } from '../storage/storage';
import { type Hole, keyOfDay, PRACTICE_KEYS, ROUND_KINDS } from './course';
import { addDays } from './dates';

/** Practice never ends, so only its latest holes are kept. A day's are kept for good. */
const PRACTICE_LIMIT = { prefix: PRACTICE_KEYS, most: 60 };

export type DayState = 'new' | 'begun' | 'finished' | 'par';

export function isAtPar(result: Finish | undefined): boolean {
  return !!result && !result.gaveUp && result.strokes <= result.par;
}

export class Progress {
  readonly #storage: Storage;
  /** Those opened in this tab, which count even where nothing can be saved. */
  readonly #games = new Map<string, Game<Kind>>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  gameOf({ kind, key, doc }: Hole): Game<Kind> {
    const known = this.#games.get(key);
    if (known) return known;
    const game = newGame(kind, doc, 'answer');
    game.store.setMode('challenge');
    const limit = key.startsWith(PRACTICE_KEYS) ? PRACTICE_LIMIT : undefined;
    new KeptWork(this.#storage, game, { key, original: game.state.doc, limit });
    this.#games.set(key, game);
    return game;
  }

  resultOf(key: string): Finish | undefined {
    return this.#scoreOf(key)?.result;
  }

  stateOf(date: string): DayState {
    const keys = ROUND_KINDS.map((kind) => keyOfDay(date, kind));
    const results = keys.map((key) => this.resultOf(key));
    if (results.every(Boolean)) return results.every(isAtPar) ? 'par' : 'finished';
    return keys.some((key) => this.#scoreOf(key)) ? 'begun' : 'new';
  }

  /** The finished rounds in a row up to today. Today's own is not missed until the day is over. */
  streak(today: string): number {
    const isFinished = (date: string): boolean => ['finished', 'par'].includes(this.stateOf(date));
    let earlier = 0;
    while (isFinished(addDays(today, -earlier - 1))) earlier++;
    return earlier + Number(isFinished(today));
  }

  #scoreOf(key: string): Score | undefined {
    const game = this.#games.get(key);
    return game ? game.score : readScore(workIn(this.#storage.read(key))?.fields.score);
  }
}
