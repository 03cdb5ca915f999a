// Ways to part lines into answers. Each gives nothing if the lines are not laid out in its way.

import { isBlank, type Piece } from './lines';
import type { Survey } from './survey';

/** From the first line of an answer up to the one after its last. */
export type Span = [from: number, to: number];

/** What decides whether the blank lines at the ends of a text are answers. */
interface Ends {
  lines: number;
  wanted: number;
  /** Whether an answer may be no text at all. */
  mayBeEmpty: boolean;
}

/** How many blank lines may stand between two answers of a fixed height. */
const BLANKS_BETWEEN = [1, 2];

export function isRule({ text }: Piece): boolean {
  return /^(?:-{3,}|={3,}|\*{3,}|#{3,})\s*$/.test(text);
}

/** The stretches of lines between the separators. */
export function runs(lines: Piece[], isSeparator: (line: Piece) => boolean): Span[] {
  const spans: Span[] = [];
  lines.forEach((line, at) => {
    if (isSeparator(line)) return;
    const last = spans.at(-1);
    if (last?.[1] === at) last[1]++;
    else spans.push([at, at + 1]);
  });
  return spans;
}

export function oneALine(lines: Piece[], ends: Ends): (Span[] | undefined)[] {
  const spans = lines.flatMap((line, at): Span[] => (isBlank(line) ? [] : [[at, at + 1]]));
  return [evenlySpaced(spans), withEmptyAnswers(spans, 0, 1, ends)];
}

/** An empty answer is an empty line with a blank one after it, or else the blank one alone. */
export function betweenBlanks(blocks: Span[], ends: Ends): (Span[] | undefined)[] {
  const gaps = gapsBetween(blocks);
  const showsEmptyLines = gaps.includes(3) && gaps.every((gap) => gap % 2 === 1);
  const steps = showsEmptyLines ? [2] : [2, 1];
  return [evenlySpaced(blocks), ...steps.map((step) => withEmptyAnswers(blocks, 1, step, ends))];
}

/** These answers and no empty ones, if the same number of blank lines stands between each two. */
function evenlySpaced(spans: Span[]): Span[] | undefined {
  return new Set(gapsBetween(spans)).size <= 1 ? spans : undefined;
}

/** These answers with `separator` blank lines after each, and an empty answer for each `step` blank lines more. */
function withEmptyAnswers(spans: Span[], separator: number, step: number, ends: Ends): Span[] | undefined {
  const gaps = gapsBetween(spans);
  const above = ends.mayBeEmpty ? (spans[0]?.[0] ?? 0) : 0;
  const isRegular = above % step === 0 && gaps.every((gap) => (gap - separator) % step === 0);
  // Blank lines that stand in every gap belong to the layout.
  if (!isRegular || (gaps.length > 0 && !gaps.includes(separator))) return undefined;
  const empties = (from: number, count: number): Span[] =>
    Array.from({ length: count }, (_, at) => [from + at * step, from + at * step]);
  const answers = spans.flatMap((span, at): Span[] => {
    const from = at > 0 ? (spans[at - 1]?.[1] ?? 0) + separator : span[0] - above;
    return [...empties(from, (span[0] - from) / step), span];
  });
  // A text that has lost its first blank lines may have gained some at its end, and then all would be shifted.
  const end = (spans.at(-1)?.[1] ?? 0) + separator;
  const room = above > 0 ? Math.floor((ends.lines - end) / step) + (step - 1) : 0;
  const missing = ends.wanted - answers.length;
  return missing > 0 && missing <= room ? answers.concat(empties(end, missing)) : answers;
}

/** A rule may stand between the answers, below each, or above each. */
export function betweenRules(lines: Piece[], wanted: number): Span[] | undefined {
  const rules = lines.flatMap((line, at) => (isRule(line) ? [at] : []));
  if (rules.length === 0) return undefined;
  const spans = [-1, ...rules].map((rule, at): Span => [rule + 1, rules[at] ?? lines.length]);
  const isEmptyAbove = lines.slice(0, rules[0]).every(isBlank);
  const isEmptyBelow = lines.slice(spans.at(-1)?.[0]).every(isBlank);
  if (isEmptyBelow) return isEmptyAbove && spans.length === wanted ? spans : spans.slice(0, -1);
  return isEmptyAbove && spans.length !== wanted ? spans.slice(1) : spans;
}

/** The same number of lines each, with the same separators between them or with none. */
export function ofHeight(lines: Piece[], height: number, survey: Survey): (Span[] | undefined)[] {
  const cut = (start: number, count: number, step: number): Span[] =>
    Array.from({ length: count }, (_, at) => [start + at * step, start + at * step + height]);
  const filled = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const parted = BLANKS_BETWEEN.map((blanks) => height + blanks)
    .filter((step) => lines.every((line, at) => at % step < height || survey.isSeparator(line)))
    .map((step) => cut(0, Math.max(Math.ceil(filled / step), Math.floor(lines.length / step)), step));

  const [block, ...otherBlocks] = survey.mayBeBlank ? [[0, lines.length] as const] : runs(lines, survey.isSeparator);
  const [start, end] = block ?? [0, 0];
  const count = (end - start) / height;
  // 40 houses with a blank line after each have as many lines as 50 with none.
  const mayTouch =
    otherBlocks.length === 0 && Number.isInteger(count) && parted.every(({ length }) => length === count);
  return [...parted, mayTouch ? cut(start, count, height) : undefined];
}

function gapsBetween(spans: Span[]): number[] {
  return spans.slice(1).map(([from], at) => from - (spans[at]?.[1] ?? 0));
}
