// The clock of the slime search, which has none of its own.

import type { FlatSolution, Search, Slime } from '#wasm';
import { fieldsOf, reject } from './given';
import { using } from './instance';

/** Gives the share of a search's allowance that is spent. */
export type Pace = (search: Search) => number;

/** A time limit that starts now, or without one the fixed amount of work. */
export function paceOf(timeLimitMs: number | undefined): Pace {
  const start = performance.now();
  if (timeLimitMs === undefined) return (search) => search.fixedShare();
  return () => (timeLimitMs > 0 ? (performance.now() - start) / timeLimitMs : 1);
}

export function timeLimitIn(options: unknown): number | undefined {
  const limit = fieldsOf(options ?? {}, 'options').timeLimitMs ?? undefined;
  const isValid = limit === undefined || (typeof limit === 'number' && Number.isFinite(limit) && limit >= 0);
  return isValid ? limit : reject('options', 'timeLimitMs', limit);
}

export function searchToEnd(slime: Slime, pace: Pace): FlatSolution {
  return using(
    () => slime.search(),
    (search) => {
      while (search.advance(pace(search)));
      return search.solution();
    },
  );
}
