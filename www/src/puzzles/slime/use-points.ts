// The size of the network at each N, from the same fixed search as the board's, so that the two agree.

import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Found } from '../../engine/analyse';
import { solver } from '../../engine/solver';
import type { Context } from '../../screens/context';
import { useRenderAgain } from '../../ui/hooks';

export interface Point {
  n: number;
  size: number;
  lowerBound: number;
}

/** By N. An N whose search failed, as when the network is past the limit, has no point. */
export type KnownPoints = Map<number, Point | undefined>;

/** The points that are known for the present food. Each network that the board has finished searching for is added. */
export function useKnownPoints({ store, state }: Context<'slime'>): KnownPoints {
  const known = useMemo((): KnownPoints => new Map(), [state.doc.food]);
  if (state.status === 'ready' && store.isParKnown) {
    const { puzzle, size, lowerBound } = state.solved;
    known.set(puzzle.n, { n: puzzle.n, size, lowerBound });
  }
  return known;
}

/** Works out the missing samples in a worker, one at a time, and only while the board is not being solved. */
export function useMissingPoints(
  { state }: Context<'slime'>,
  known: KnownPoints,
  samples: number[],
  isWanted: boolean,
): void {
  const renderAgain = useRenderAgain();
  const isBoardIdle = state.status === 'ready' || state.status === 'search failed';
  const n = isWanted && isBoardIdle ? samples.find((sample) => !known.has(sample)) : undefined;
  useLayoutEffect(() => {
    if (n === undefined) return undefined;
    const doc = { food: state.doc.food ?? '', n: String(n) };
    let best: Found<'slime'> | undefined;
    return solver.search(
      { kind: 'slime', doc, timeLimitMs: undefined, sizeToBeat: Infinity, lowerBound: 0 },
      ({ progress, found, error }) => {
        best = found ?? best;
        if (progress < 1) return;
        known.set(n, best && !error ? { n, size: best.size, lowerBound: best.lowerBound } : undefined);
        renderAgain();
      },
    );
  }, [known, n]);
}
