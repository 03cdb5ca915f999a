// N is all of the food until the person chooses fewer. The number that they chose stays through edits to the list,
// and a new list starts at all again.
//
// The field `n` holds the number as it was given, and it is an error if there is not that much food. An edit to the
// food moves the number to the field `most`. There it is only an upper limit: with less food, N is all of the food.

import type { PuzzleOf } from '../../engine/puzzle';
import type { Change, Doc } from '../../store/doc';
import { count } from './cells';

const ALL: Change = { n: '', most: '' };

export function followCount({ food, n }: Change, before: Doc, last: PuzzleOf<'slime'> | undefined): Change {
  if (n !== undefined) return { most: '' };
  if (food === undefined || food === before.food) return {};
  return keepsMostOf(before.food ?? '', food) ? keepCount(before, last) : ALL;
}

/** N's two fields after an edit to the food of `puzzle`. */
export function keepCount({ n = '', most = '' }: Doc, puzzle: PuzzleOf<'slime'> | undefined): Change {
  if (!/^\d+$/.test(n.trim())) return { n: n.trim(), most };
  return puzzle && Number(n) === count(puzzle.food) ? ALL : { n: '', most: n.trim() };
}

/** Whether the two texts' common start and common end make up more than half of `before`. If not, the list is new. */
function keepsMostOf(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 * (start + end) > before.length;
}
