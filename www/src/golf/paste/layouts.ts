// Which layouts a text could have. Each layout gives the answers that the text would then hold.

import type { OutputShape } from '../../screens/puzzle/golf';
import { isBlank, type Piece } from './lines';
import { listItems } from './list';
import { betweenBlanks, betweenRules, blocksOf, isRule, ofHeight, onePerLine, type Span } from './spans';
import { areMostlyRows, isDrawnRow, surveyOf } from './survey';

export interface Layout {
  count: number;
  /** Made on demand, as most layouts do not have the right count. */
  pieces(): Piece[];
}

/** `[]` or `set()`. */
const EMPTY_LIST = /^[^,]{0,40}[[({]\s*[\])}]/;
/** What tells one heading from another: R's first column, or a word. */
const HEADING = /^\s*(?:\[,1\]|[\d×-]{0,20}([a-z]+))/i;

/**
 * The layouts that the lines could have. If answers have a fixed height, `estimate` is roughly how many the lines hold,
 * for an error message. Otherwise it is 0.
 */
export function layoutsOf(
  lines: Piece[],
  shape: OutputShape,
  caseCount: number,
): { layouts: Layout[]; estimate: number } {
  const survey = surveyOf(lines, shape);
  const { nonBlank, isTall, hasOwnBlanks } = survey;
  const mayBeEmpty = shape.heights.length === 0 && !nonBlank.some(({ text }) => EMPTY_LIST.test(text));
  const expected = { lineCount: lines.length, caseCount, mayBeEmpty };
  // Cutting by height only counts lines, so one line that is not a row would shift all the answers after it.
  const heights = survey.hasOnlyRows ? shape.heights : [];
  const cuts = [
    ...(isTall ? heights.flatMap((height) => ofHeight(lines, height, survey)) : onePerLine(lines, expected)),
    ...(hasOwnBlanks ? [] : betweenBlanks(blocksOf(lines, survey.isSeparator), expected)),
    betweenRules(lines, caseCount),
    underHeadings(lines, (line) => (isDrawnRow(line, shape) ? undefined : headingOf(line))),
  ];
  const layouts = cuts.flatMap((spans): Layout[] =>
    spans ? [{ count: spans.length, pieces: () => spans.map((span) => pieceOf(lines, span)) }] : [],
  );
  // The whole text may also be one list, with an item for each answer.
  const items = nonBlank.length === 1 && nonBlank[0] ? listItems(nonBlank[0]) : [];
  if (items.length > 0 && !areMostlyRows(items, shape)) layouts.push({ count: items.length, pieces: () => items });
  const [height] = shape.heights;
  const rows = survey.rowsMayBeBlank ? lines : nonBlank;
  return { layouts, estimate: isTall && height ? Math.floor(rows.length / height) : 0 };
}

/** Each answer opens with the same heading as the first, and ends before any rule under it. */
function underHeadings(lines: Piece[], headingOf: (line: Piece) => string | undefined): Span[] | undefined {
  const first = lines.find((line) => !isBlank(line));
  const heading = first && headingOf(first);
  if (!heading) return undefined;
  const starts = lines.flatMap((line, at) => (headingOf(line) === heading ? [at] : []));
  return starts.map((start, at): Span => {
    const section = lines.slice(start, starts[at + 1]);
    const length = section.findLastIndex((line) => !isBlank(line) && !isRule(line)) + 1;
    return [start, start + length];
  });
}

function headingOf(line: Piece): string | undefined {
  const heading = HEADING.exec(line.text);
  return heading?.[1] ?? heading?.[0].trim();
}

function pieceOf(lines: Piece[], [from, to]: Span): Piece {
  const texts = lines.slice(from, to).map(({ text }) => text);
  // With its last line end, as the program printed it.
  return { text: texts.map((text) => `${text}\n`).join(''), line: (lines[from] ?? lines.at(-1))?.line ?? 1, column: 1 };
}
