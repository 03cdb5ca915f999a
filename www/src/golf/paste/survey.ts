// What sort of lines a text has: whole answers, or the rows of taller ones.

import type { OutputShape } from '../../screens/puzzle/golf';
import { COLOUR, isBlank, type Piece } from './lines';

export interface Survey {
  /** The lines that are not blank. */
  filled: Piece[];
  /** Whether its answers take several lines each. */
  isTall: boolean;
  hasOnlyRows: boolean;
  /** Whether a line may stand between two answers. */
  isSeparator(line: Piece): boolean;
  /** Whether a row may look just like a separator. */
  mayBeBlank: boolean;
  /** Whether an answer may have separators inside it, so that they do not show where it ends. */
  hasOwnBlanks: boolean;
}

/** A line of words, with no list in it. */
const MESSAGE = /^[a-z]{3}[^[({]*$/i;
/** No longer line is tried as a row. */
const LONGEST_ROW = 2000;

export function surveyOf(lines: Piece[], shape: OutputShape): Survey {
  const filled = lines.filter((line) => !isBlank(line));
  const drawn = filled.filter((line) => isDrawnRow(line, shape));
  // A message in place of an answer says nothing of how the answers are laid out.
  const answerLines = filled.filter((line) => !MESSAGE.test(line.text) || isDrawnRow(line, shape));
  const isDrawn = 2 * drawn.length > answerLines.length;
  // A picture that keeps the spaces at the ends of its rows has no empty line of its own. Any other may have.
  const isPadded = isDrawn && lines.some((line) => /[ .]$/.test(line.text) && isDrawnRow(line, shape));
  const mayBeBlank = isDrawn && !isPadded;
  const isOverBlank = (at: number): boolean => lines[at + 1]?.text === '';
  const hasLooseHeading = lines.some(({ text }, at) => text.endsWith('=') && isOverBlank(at));
  return {
    filled,
    isTall: areRows(answerLines, shape),
    hasOnlyRows: answerLines.length === filled.length && filled.every((line) => isRow(line, shape)),
    isSeparator: isPadded ? ({ text }) => text === '' : isBlank,
    mayBeBlank,
    hasOwnBlanks: mayBeBlank || hasLooseHeading,
  };
}

/** Lines such as `2 -1` are rows of taller answers, however many there happen to be. */
export function areRows(lines: Piece[], shape: OutputShape): boolean {
  return 2 * lines.filter((line) => isRow(line, shape)).length > lines.length;
}

export function isDrawnRow(line: Piece, shape: OutputShape): boolean {
  return isRow(line, shape) && !/\d/.test(line.text.replace(COLOUR, ''));
}

function isRow({ text }: Piece, shape: OutputShape): boolean {
  return text.length < LONGEST_ROW && shape.row.test(text.replace(COLOUR, ''));
}
