// Holes, as documents.

import { type Day, dayOf, hole } from '#wasm';
import { guard } from '../engine/instance';
import { type Kind, printPuzzle } from '../engine/puzzle';
import type { Change } from '../store/doc';

/** The seed and the level of a date's round. It throws for what is no date. */
export function roundOn(date: string): Day {
  return guard(() => dayOf(date));
}

export function holeDoc(kind: Kind, { seed, level }: Day): { doc: Change; par: number } {
  const { puzzle, par } = guard(() => hole(kind, seed, level));
  return { doc: printPuzzle(kind, puzzle), par };
}
