import type { Kind } from '../engine/puzzle';
import { PUZZLES } from '../puzzles';
import type { GolfPart } from '../screens/puzzle/golf';

/** The Golf screen and its links open only for a puzzle that has this part. */
export function golfOf<K extends Kind>(kind: K): GolfPart<K> {
  const { golf } = PUZZLES[kind];
  if (!golf) throw new Error(`${kind} cannot be golfed`);
  return golf;
}
