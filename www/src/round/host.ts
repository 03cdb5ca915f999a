// What the round needs of the page around it.

import type { ComponentChildren } from 'preact';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import type { Language } from '../puzzles/languages';
import type { Host } from '../screens/context';
import type { SavedFields } from '../storage/saved-fields';
import type { Storage } from '../storage/storage';
import type { RoundWords } from './english';

export interface RoundHost {
  readonly state: { language: Language & { round: RoundWords } };
  readonly storage: Storage;
  record(key: string): SavedFields;
  /** Puts a round's code in the address. */
  chooseRound(code: string, how?: 'pushState'): void;
}

/** The page's widget for one hole. */
export type ShowHole = (game: Game<Kind>, offers: Partial<Host>) => ComponentChildren;
