// The puzzles, in the order of their tabs. This fails to compile while one that Rust has is missing.

import type { Kind } from '../engine/puzzle';
import { solver } from '../engine/solver';
import { Game } from '../game/game';
import { holeDoc } from '../game/holes';
import type { Score } from '../game/score';
import type { Puzzle } from '../screens/puzzle';
import type { Change } from '../store/doc';
import type { Mode, Screen } from '../store/state';
import { Store } from '../store/store';
import { bingo } from './bingo';
import { doorknob } from './doorknob';
import { hidden } from './hidden';
import { slime } from './slime';

export const PUZZLES: { [K in Kind]: Puzzle<K> } = { doorknob, bingo, slime, hidden };

export const KINDS = Object.keys(PUZZLES) as [Kind, ...Kind[]];

export function isKind(value: unknown): value is Kind {
  return KINDS.some((kind) => kind === value);
}

/** What a draft or a tag shows when nothing else is asked for. */
export function openingExample(kind: Kind, shownIn: 'draft' | 'tag'): Change {
  const examples = PUZZLES[kind].solver?.examples;
  const example = shownIn === 'draft' ? examples?.opening : examples?.worked[examples.standard];
  return example ?? holeDoc(kind, { seed: 1, level: 1 }).doc;
}

/** A puzzle that has no solver is always a challenge. */
export function modeFor(kind: Kind, asked: Mode): Mode {
  return PUZZLES[kind].solver ? asked : 'challenge';
}

export function newGame<K extends Kind>(kind: K, doc: Change, screen?: Screen, score?: Score): Game<K> {
  const { model, game } = PUZZLES[kind];
  return new Game(new Store(kind, model, solver, doc, screen), game.scoring, score);
}
