// Where on the page each piece of kept work opens.

import { codeIn, type Piece } from '../my-work/pieces';
import { isKind } from '../puzzles';
import { codeOfHole } from '../round';
import { modeIn } from '../store/state';
import type { Page } from './page';

/** None for a piece that this release cannot show. */
export function openerOf(page: Page, piece: Piece): (() => void) | undefined {
  const { key, parts } = piece;
  const [sort, kind] = parts;
  if ((sort === 'draft' || sort === 'golf') && isKind(kind)) return () => page.openDraft(kind, sort === 'golf');

  const round = codeOfHole(parts);
  if (round) return () => page.openHole(round, key);

  const { code } = codeIn(piece) ?? {};
  const ofWidget = sort === 'widget' ? { key } : {};
  return code ? () => page.openLink({ code, mode: modeIn(parts.at(-1)), ...ofWidget }) : undefined;
}
