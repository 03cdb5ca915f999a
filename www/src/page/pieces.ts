// Where on the page each piece of kept work opens.

import { codeIn, type Piece } from '../my-work/pieces';
import { isKind } from '../puzzles';
import { codeOfHole } from '../round';
import { modeIn } from '../store/state';
import type { Page } from './page';

/** A function that opens the piece, unless this release cannot show it. */
export function openerOf(page: Page, piece: Piece): (() => void) | undefined {
  const { key, parts } = piece;
  const [category, kind] = parts;
  if ((category === 'draft' || category === 'golf') && isKind(kind))
    return () => page.openDraft(kind, category === 'golf');

  const round = codeOfHole(parts);
  if (round) return () => page.openHole(round, key);

  const { code } = codeIn(piece) ?? {};
  const ofWidget = category === 'widget' ? { key } : {};
  return code ? () => page.openLink({ code, mode: modeIn(parts.at(-1)), ...ofWidget }) : undefined;
}
