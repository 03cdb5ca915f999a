// What the round needs of the page around it.

import type { ComponentChildren } from 'preact';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import type { Translation } from '../puzzles/languages';
import type { Host } from '../screens/context';
import type { Storage } from '../storage/storage';
import type { Notices } from '../ui/notices';
import type { RoundWords } from './english';

export interface RoundHost {
  readonly state: {
    language: Translation & { round: RoundWords };
    /** The hole that the person has chosen in the list of their work. */
    hole: { key: string } | undefined;
  };
  readonly storage: Storage;
  readonly notices: Notices;
  /** Puts a round's code in the address. */
  chooseRound(code: string, how?: 'pushState'): void;
}

/** The page's widget for one hole. */
export type ShowHole = (game: Game<Kind>, hostOptions: Partial<Host>) => ComponentChildren;
