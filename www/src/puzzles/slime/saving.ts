// What our network saves against the spanning tree of the same foods.

import { type Saving, slimeSaving } from '#wasm';
import type { Solved } from '../../engine/analyse';
import { guard } from '../../engine/instance';

/** The caption and the board's description both ask, and on a large dish the answer takes a while. */
const known = new WeakMap<Int32Array, Saving>();

export function savingOf({ puzzle: { food }, solution: { cells } }: Solved<'slime'>): Saving {
  const saving = known.get(cells) ?? guard(() => slimeSaving(food, cells));
  known.set(cells, saving);
  return saving;
}
