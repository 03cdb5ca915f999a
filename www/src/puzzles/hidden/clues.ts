// The clues, as they stand among some knobs.

import { type Cell, type HiddenClue, hiddenClues } from '#wasm';
import { guard } from '../../engine/instance';
import type { PuzzleOf } from '../../engine/puzzle';

export function isSame(one: Cell, other: Cell | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

export function holds(cells: Cell[], cell: Cell): boolean {
  return cells.some((each) => isSame(each, cell));
}

export function cluesOf(puzzle: PuzzleOf<'hidden'>, knobs: Cell[] = []): HiddenClue[] {
  return guard(() => hiddenClues(puzzle, knobs));
}

export function clueAt(clues: HiddenClue[], cell: Cell): HiddenClue | undefined {
  return clues.find((clue) => isSame(clue.cell, cell));
}

/** The keys of the clues that wait for a knob, and that one on this cell would meet without breaking another. */
export function keysMetAt(clues: HiddenClue[], cell: Cell): string[] {
  if (clues.some(({ cleared }) => holds(cleared, cell))) return [];
  return clues.filter(({ state, ring }) => state === 'unmet' && holds(ring, cell)).map(({ key }) => key);
}
