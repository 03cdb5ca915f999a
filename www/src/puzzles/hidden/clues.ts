// The clues, and whether some knobs meet or break them.

import { type Cell, type HiddenClue, hiddenClues } from '#wasm';
import { guard } from '../../engine/instance';
import type { PuzzleOf } from '../../engine/puzzle';

export function isSameCell(one: Cell, other: Cell | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

export function includesCell(cells: Cell[], cell: Cell): boolean {
  return cells.some((each) => isSameCell(each, cell));
}

export function cluesOf(puzzle: PuzzleOf<'hidden'>, knobs: Cell[] = []): HiddenClue[] {
  return guard(() => hiddenClues(puzzle, knobs));
}

export function clueAt(clues: HiddenClue[], cell: Cell): HiddenClue | undefined {
  return clues.find((clue) => isSameCell(clue.cell, cell));
}

/** The keys of the unmet clues that a knob on this cell would meet. There are none if that knob would break a clue. */
export function keysMetAt(clues: HiddenClue[], cell: Cell): string[] {
  if (clues.some(({ cleared }) => includesCell(cleared, cell))) return [];
  return clues.filter(({ state, ring }) => state === 'unmet' && includesCell(ring, cell)).map(({ key }) => key);
}
