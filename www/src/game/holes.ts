// Holes, as documents, and the codes that open them.

import { type Day, dayOf, hole } from '#wasm';
import { guard } from '../engine/instance';
import { type Kind, printPuzzle } from '../engine/puzzle';
import { LAST_SEED } from '../engine/values';
import type { Change } from '../store/doc';

/** The code of today's round, and the start of every other round's. */
export const ROUND = 'round';
export const LEVELS = [1, 2, 3, 4, 5, 6, 7];

export function newSeed(): number {
  return Math.floor(Math.random() * (LAST_SEED + 1));
}

/** With a `kind`, the round opens at that hole. */
export function practiceCode({ level, seed }: Day, kind?: Kind): string {
  return [ROUND, 'practice', level, seed, ...(kind ? [kind] : [])].join('.');
}

/** The seed and the level of a date's round. It throws for what is no date. */
export function roundOn(date: string): Day {
  return guard(() => dayOf(date));
}

export function holeDoc(kind: Kind, { seed, level }: Day): { doc: Change; par: number } {
  const { puzzle, par } = guard(() => hole(kind, seed, level));
  return { doc: printPuzzle(kind, puzzle), par };
}

/** The easiest level whose sample hole has at least this par, or else the hardest level. */
export function levelWithPar(kind: Kind, par: number): number {
  return LEVELS.find((level) => holeDoc(kind, { level, seed: 1 }).par >= par) ?? LEVELS.length;
}
