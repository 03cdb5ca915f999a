// What every part of the Golf screen is given.

import type { Attempt } from '../../engine/errors';
import type { Kind, PuzzleOf } from '../../engine/puzzle';
import type { GolfProps } from '../../screens/context';
import type { OwnCases } from '../cases';
import type { GolfParts } from '../parts';
import type { Settings, Work } from '../work';
import type { GolfWords } from './english';
import type { GolfHost } from './host';

/** The settings in force, and the cases that they make. */
export interface Batch<K extends Kind> {
  settings: Settings;
  set(change: Partial<Settings>): void;
  /** Returns whether the old outputs were set aside as an earlier version. */
  replaceOutputs(outputs: string): boolean;
  addOwn(puzzle: PuzzleOf<K>): void;
  generated: Attempt<PuzzleOf<K>[]>;
  /** Saved outputs have none. */
  own: OwnCases<K> | undefined;
  /** The generated cases, and then the golfer's own. */
  cases: PuzzleOf<K>[];
}

export interface GolfContext<K extends Kind> extends GolfProps<K> {
  kind: K;
  page: GolfHost;
  work: Work;
  batch: Batch<K>;
  say: GolfWords;
  parts: GolfParts;
}
