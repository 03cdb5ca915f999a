// Which layouts a text could have. Each gives the answers that the text holds if it is so laid out.

import type { OutputShape } from '../../screens/puzzle/golf';
import { isBlank, type Piece } from './lines';
import { listItems } from './list';
import { betweenBlanks, betweenRules, isRule, ofHeight, oneALine, runs, type Span } from './spans';
import { areRows, isDrawnRow, surveyOf } from './survey';

export interface Layout {
  count: number;
  /** Made on demand, as most layouts do not have the right count. */
  pieces(): Piece[];
}

/** `[]` or `set()`. */
const EMPTY_LIST = /^[^,]{0,40}[[({]\s*[\])}]/;
/** What tells one heading from another: R's first column, or a word. */
const HEADING = /^\s*(?:\[,1\]|[\d×-]{0,20}([a-z]+))/i;

/** The layouts that the lines could have, and for a message, about how many answers of a fixed height they hold. */
export function layoutsOf(lines: Piece[], shape: OutputShape, wanted: number): { layouts: Layout[]; about: number } {
  const survey = surveyOf(lines, shape);
  const { filled, isTall, hasOwnBlanks } = survey;
  const mayBeEmpty = shape.heights.length === 0 && !filled.some(({ text }) => EMPTY_LIST.test(text));
  const ends = { lines: lines.length, wanted, mayBeEmpty };
  // Where lines are only counted, one that is no row could shift all those after it.
  const heights = survey.hasOnlyRows ? shape.heights : [];
  const cuts = [
    ...(isTall ? heights.flatMap((height) => ofHeight(lines, height, survey)) : oneALine(lines, ends)),
    ...(hasOwnBlanks ? [] : betweenBlanks(runs(lines, survey.isSeparator), ends)),
    betweenRules(lines, wanted),
    underHeadings(lines, (line) => (isDrawnRow(line, shape) ? undefined : headingOf(line))),
  ];
  const layouts = cuts.flatMap((spans): Layout[] =>
    spans ? [{ count: spans.length, pieces: () => spans.map((span) => pieceOf(lines, span)) }] : [],
  );
  const items = filled.length === 1 && filled[0] ? listItems(filled[0]) : [];
  if (items.length > 0 && !areRows(items, shape)) layouts.push({ count: items.length, pieces: () => items });
  const [height] = shape.heights;
  return { layouts, about: isTall && height ? Math.floor((survey.mayBeBlank ? lines : filled).length / height) : 0 };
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

function pieceOf(lines: Piece[], [from, to]: Span): Piece {
  const texts = lines.slice(from, to).map(({ text }) => text);
  // With its last line end, as the program printed it.
  return { text: texts.map((text) => `${text}\n`).join(''), line: (lines[from] ?? lines.at(-1))?.line ?? 1, column: 1 };
}
