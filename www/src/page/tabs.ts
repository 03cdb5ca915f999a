import type { Kind } from '../engine/puzzle';
import { KINDS, PUZZLES } from '../puzzles';

/** The puzzles that have a tab and a draft. One that is only played comes by link, or in the round. */
export const TAB_KINDS = KINDS.filter((kind) => PUZZLES[kind].solver) as [Kind, ...Kind[]];

/** The kind itself if it has a tab, and otherwise the kind of the first tab. */
export function tabKind(wanted: unknown): Kind {
  return TAB_KINDS.find((kind) => kind === wanted) ?? TAB_KINDS[0];
}
