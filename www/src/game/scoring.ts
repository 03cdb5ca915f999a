// The two ways to count the strokes of a challenge.

import type { Solved } from '../engine/analyse';
import { type AnswerOf, type Kind, withPuzzle } from '../engine/puzzle';
import type { Result } from '../store/state';

export interface Scoring<K extends Kind> {
  par(solved: Solved<K>): number;
  strokes(moves: number, result: Result<K>): number;
  /** Whether the player may go on after a win, and win again with fewer strokes. */
  canImprove: boolean;
}

/** Each move is a stroke, and par is the fewest moves that win. */
export function byMoves<K extends Kind>(kind: K): Scoring<K> {
  const pars = new WeakMap<object, number>();
  const par = ({ puzzle }: Solved<K>): number => {
    // Where nothing can win, any one valid move is right.
    const known = pars.get(puzzle) ?? withPuzzle(kind, puzzle, (opened) => opened.par()) ?? 1;
    pars.set(puzzle, known);
    return known;
  };
  return {
    par,
    // A right answer costs at least par, even if it was pasted in one go.
    strokes: (moves, { solved, judged }) => (judged?.verdict.ok ? Math.max(moves, par(solved)) : moves),
    canImprove: false,
  };
}

/** Only the size of the answer counts, and par is the size of ours. */
export function bySize<K extends Kind>(sizeOf: (answer: AnswerOf<K>) => number): Scoring<K> {
  return {
    par: ({ size }) => size,
    strokes: (_moves, { solved, judged }) => sizeOf(judged?.answer ?? solved.blank),
    canImprove: true,
  };
}
