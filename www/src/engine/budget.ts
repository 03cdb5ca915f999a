// A search has no clock of its own, so its caller tells it how much of its budget is spent.

import type { Search } from '#wasm';

/** Gives the share of a search's budget that is spent. */
export type BudgetMeter = (search: Search) => number;

/** The budget is a time limit that starts now, or without one the fixed amount of work. */
export function startBudget(timeLimitMs: number | undefined): BudgetMeter {
  const start = performance.now();
  if (timeLimitMs === undefined) return (search) => search.fixedShare();
  return () => (timeLimitMs > 0 ? (performance.now() - start) / timeLimitMs : 1);
}
