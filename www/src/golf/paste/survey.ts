// What sort of lines a text has: whole answers, or the rows of taller ones.

import type { OutputShape } from '../../screens/puzzle/golf';
import { COLOUR, isBlank, type Piece } from './lines';

export interface Survey {
  /** The lines that are not blank. */
  nonBlank: Piece[];
  /** Whether its answers take several lines each. */
  isTall: boolean;
  hasOnlyRows: boolean;
  /** Whether a line may stand between two answers. */
  isSeparator(line: Piece): boolean;
  /** Whether a row may look just like a separator. */
  rowsMayBeBlank: boolean;
  /** Whether an answer may have separators inside it, so that they do not show where it ends. */
  hasOwnBlanks: boolean;
}

/** A line of words, with no list in it. */
const MESSAGE = /^[a-z]{3}[^[({]*$/i;
/** A line of this length or more is never taken for a row. */
const LONGEST_ROW = 2000;

export function surveyOf(lines: Piece[], shape: OutputShape): Survey {
  const nonBlank = lines.filter((line) => !isBlank(line));
  const drawn = nonBlank.filter((line) => isDrawnRow(line, shape));
  // A message in place of an answer says nothing of how the answers are laid out.
  const answerLines = nonBlank.filter((line) => !MESSAGE.test(line.text) || isDrawnRow(line, shape));
  const isDrawn = 2 * drawn.length > answerLines.length;
  // If a picture's rows are padded to their full width, none of them is an empty line. Otherwise one may be.
  const isPadded = isDrawn && lines.some((line) => /[ .]$/.test(line.text) && isDrawnRow(line, shape));
  const rowsMayBeBlank = isDrawn && !isPadded;
  // A heading such as `ans =` may have a blank line between it and its answer.
  const hasBlankUnderHeading = lines.some(({ text }, at) => text.endsWith('=') && lines[at + 1]?.text === '');
  return {
    nonBlank,
    isTall: areMostlyRows(answerLines, shape),
    hasOnlyRows: answerLines.length === nonBlank.length && nonBlank.every((line) => isRow(line, shape)),
    isSeparator: isPadded ? ({ text }) => text === '' : isBlank,
    rowsMayBeBlank,
    hasOwnBlanks: rowsMayBeBlank || hasBlankUnderHeading,
  };
}

/** Lines such as `2 -1` are rows of taller answers, however many there happen to be. */
export function areMostlyRows(lines: Piece[], shape: OutputShape): boolean {
  return 2 * lines.filter((line) => isRow(line, shape)).length > lines.length;
}

/** Whether it is a row of a picture, as opposed to a row of numbers. */
export function isDrawnRow(line: Piece, shape: OutputShape): boolean {
  return isRow(line, shape) && !/\d/.test(line.text.replace(COLOUR, ''));
}

function isRow({ text }: Piece, shape: OutputShape): boolean {
  return text.length < LONGEST_ROW && shape.row.test(text.replace(COLOUR, ''));
}
