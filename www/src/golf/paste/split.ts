// Cuts the output of a program that ran on many cases into one text a case.
//
// Only the layout decides. The cases are not known here, so the choice of a cut cannot favour a verdict.

import type { OutputShape } from '../../screens/puzzle/golf';
import { layoutsOf } from './layouts';
import { linesOf, type Piece, type Unfence } from './lines';

export type { Piece };

const MAX_LINES = 1_000_000;

/** Why a text is not cut: no layout gives one answer a case, or it is unclear where they end, or it is too long. */
export type SplitFailure = { cause: 'count'; found: number } | { cause: 'unclear' } | { cause: 'long'; limit: number };

export function splitOutputs(
  text: string,
  count: number,
  shape: OutputShape,
  unfence: Unfence,
): Piece[] | SplitFailure {
  if (text.split('\n', MAX_LINES + 2).length > MAX_LINES + 1) return { cause: 'long', limit: MAX_LINES };
  const { layouts, estimate } = layoutsOf(linesOf(text, unfence), shape, count);
  const [pieces, ...others] = layouts.filter((layout) => layout.count === count).map((layout) => layout.pieces());
  if (!pieces) {
    if (layouts.length === 0 && estimate === count) return { cause: 'unclear' };
    const counts = layouts.map((layout) => layout.count);
    if (estimate > 0 && estimate !== count) counts.push(estimate);
    const [nearest = 0] = counts.sort((a, b) => Math.abs(a - count) - Math.abs(b - count));
    return { cause: 'count', found: nearest };
  }
  const agrees = (other: Piece[]): boolean =>
    other.every(({ text }, at) => text.trimEnd() === pieces[at]?.text.trimEnd());
  return others.every(agrees) ? pieces : { cause: 'unclear' };
}
