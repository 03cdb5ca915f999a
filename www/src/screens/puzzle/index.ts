// What the screens need to know of one kind of puzzle, by ability. Each folder in `puzzles/` provides one.

import type { Kind } from '../../engine/puzzle';
import type { Model } from '../../store/model';
import type { BoardPart } from './board';
import type { GamePart } from './game';
import type { GolfPart } from './golf';
import type { MovesPart } from './moves';
import type { SolverPart } from './solver';
import type { WordsByKind } from './words';

export interface Puzzle<K extends Kind> {
  kind: K;
  english: WordsByKind[K];
  /** An outline on a 24-unit square. */
  icon: string;
  accent: { light: string; dark: string };

  model: Model<K>;
  board: BoardPart<K>;
  moves: MovesPart<K>;
  game: GamePart<K>;
  /** Without this the puzzle is only played: it is always a challenge, with no text fields and no tab of its own. */
  solver?: SolverPart<K>;
  /** The Golf screen is beside the solver's, so it needs that too. */
  golf?: GolfPart<K>;
}
