// Recognises a dish that was searched before, so that what a longer search gained on it is not lost.

import type { SolverPart } from '../../screens/puzzle/solver';
import { count } from './cells';

export const search: SolverPart<'slime'>['search'] = {
  /** It sums a hash of each food, since their order makes no difference. */
  idOf({ food, n }) {
    let sum = 0;
    for (let at = 0; at < food.length; at += 2) {
      const x = food[at] ?? 0;
      const y = food[at + 1] ?? 0;
      sum = (sum + hash(hash(x) + y)) >>> 0;
    }
    return `${n}-${count(food)}-${sum.toString(36)}`;
  },

  improved(first, kept, keptBound) {
    const cells = count(kept) <= first.size ? kept : first.solution.cells;
    const size = count(cells);
    const lowerBound = Math.min(size, Math.max(first.lowerBound, keptBound));
    const isFinal = lowerBound === size;
    return {
      solution: { ...first.solution, cells, lowerBound, proven: isFinal },
      size,
      lowerBound,
      isFinal,
    };
  },
};

function hash(number: number): number {
  const product = Math.imul(number ^ (number >>> 15), 0x9e3779b1);
  return Math.imul(product ^ (product >>> 13), 0x85ebca6b) + 1;
}
