// Which layouts a text could have. Each gives the answers that the text holds if it is so laid out.

import type { OutputShape } from '../../screens/golf';
import { COLOUR, isBlank, type Piece } from './lines';
import { listItems } from './list';
import { betweenBlanks, betweenRules, isRule, ofHeight, oneALine, runs, type Span } from './spans';

export interface Layout {
  count: number;
  /** Made on demand, as most layouts do not have the right count. */
  pieces(): Piece[];
}

/** `[]` or `set()`. */
const EMPTY_LIST = /^[^,]{0,40}[[({]\s*[\])}]/;
/** What tells one heading from another: R's first column, or a word. */
const HEADING = /^\s*(?:\[,1\]|[\d×-]{0,20}([a-z]+))/i;
/** A line of words, with no list in it. */
const MESSAGE = /^[a-z]{3}[^[({]*$/i;
/** No longer line is tried as a row. */
const LONGEST_ROW = 2000;

export function layoutsOf(lines: Piece[], shape: OutputShape, wanted: number): Layout[] {
  const filled = lines.filter((line) => !isBlank(line));
  const isRow = (line: Piece): boolean => line.text.length < LONGEST_ROW && shape.row.test(plain(line));
  // Lines such as `2 -1` are rows of taller answers, however many there happen to be.
  const areRows = (pieces: Piece[]): boolean => 2 * pieces.filter(isRow).length > pieces.length;
  const isDrawnRow = (line: Piece): boolean => isRow(line) && !/\d/.test(plain(line));
  // A message in place of an answer says nothing of how the answers are laid out.
  const answerLines = filled.filter((line) => isDrawnRow(line) || !MESSAGE.test(line.text));
  const isTall = areRows(answerLines);
  const isDrawn = 2 * answerLines.filter(isDrawnRow).length > answerLines.length;
  // A picture that keeps the spaces at the ends of its rows has no empty line of its own. Any other may have.
  const isPadded = isDrawn && lines.some((line) => isDrawnRow(line) && /[ .]$/.test(line.text));
  const isSeparator = isPadded ? ({ text }: Piece): boolean => text === '' : isBlank;
  const ends = {
    lines: lines.length,
    wanted,
    mayBeEmpty: shape.heights.length === 0 && !filled.some(({ text }) => EMPTY_LIST.test(text)),
  };

  const blocks = runs(lines, isSeparator);
  // Where lines are only counted, one that is no row could shift all those after it.
  const heights = answerLines.length === filled.length && filled.every(isRow) ? shape.heights : [];
  const rows = { isSeparator, mayBeBlank: isDrawn && !isPadded };
  // A picture may have blank rows, and a heading such as `ans =` a blank line under it.
  const hasOwnBlanks = isDrawn ? !isPadded : blocks.some(([, to]) => /[:=]\s*$/.test(lines[to - 1]?.text ?? ''));
  const cuts = [
    ...(isTall ? heights.flatMap((height) => ofHeight(lines, height, rows)) : oneALine(lines, ends)),
    ...(hasOwnBlanks ? [] : betweenBlanks(blocks, ends)),
    betweenRules(lines, wanted),
    underHeadings(lines, (line) => (isDrawnRow(line) ? undefined : headingOf(line))),
  ];
  const layouts = cuts.flatMap((spans): Layout[] =>
    spans ? [{ count: spans.length, pieces: () => spans.map((span) => pieceOf(lines, span)) }] : [],
  );
  const items = filled.length === 1 && filled[0] ? listItems(filled[0]) : [];
  return items.length > 0 && !areRows(items) ? [...layouts, { count: items.length, pieces: () => items }] : layouts;
}

/** Each answer opens with the same heading as the first, and ends before any rule under it. */
function underHeadings(lines: Piece[], headingOf: (line: Piece) => string | undefined): Span[] | undefined {
  const first = lines.find((line) => !isBlank(line));
  const heading = first && headingOf(first);
  if (!heading) return undefined;
  const starts = lines.flatMap((line, at) => (headingOf(line) === heading ? [at] : []));
  return starts.map((start, at): Span => {
    const own = lines.slice(start, starts[at + 1]);
    return [start, start + own.findLastIndex((line) => !isBlank(line) && !isRule(line)) + 1];
  });
}

function headingOf(line: Piece): string | undefined {
  const heading = HEADING.exec(line.text);
  return heading?.[1] ?? heading?.[0].trim();
}

function plain({ text }: Piece): string {
  return text.replace(COLOUR, '');
}

function pieceOf(lines: Piece[], [from, to]: Span): Piece {
  const texts = lines.slice(from, to).map(({ text }) => text);
  return { text: texts.join('\n'), line: (lines[from] ?? lines.at(-1))?.line ?? 1, column: 1 };
}
