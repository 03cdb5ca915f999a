// Ways to cut lines into answers. Each gives `undefined` if the lines are not laid out in its way.

import { isBlank, type Piece } from './lines';
import type { Survey } from './survey';

/** From the first line of an answer up to the one after its last. */
export type Span = [from: number, to: number];

/** What decides whether the blank lines at the ends of a text are answers. */
interface Expectation {
  lineCount: number;
  caseCount: number;
  /** Whether an answer may be no text at all. */
  mayBeEmpty: boolean;
}

/** How many blank lines may stand between two answers of a fixed height. */
const BLANKS_BETWEEN = [1, 2];

export function isRule({ text }: Piece): boolean {
  return /^(?:-{3,}|={3,}|\*{3,}|#{3,})\s*$/.test(text);
}

/** The stretches of lines between the separators. */
export function blocksOf(lines: Piece[], isSeparator: (line: Piece) => boolean): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (let at = 0; at <= lines.length; at++) {
    const line = lines[at];
    if (line && !isSeparator(line)) continue;
    if (at > from) spans.push([from, at]);
    from = at + 1;
  }
  return spans;
}

export function onePerLine(lines: Piece[], expected: Expectation): (Span[] | undefined)[] {
  const spans = lines.flatMap((line, at): Span[] => (isBlank(line) ? [] : [[at, at + 1]]));
  return [evenlySpaced(spans), withEmptyAnswers(spans, 0, 1, expected)];
}

/**
 * Each answer has a blank line after it. An empty answer then adds two blank lines if the program prints an empty line
 * for it, and one if it prints nothing.
 */
export function betweenBlanks(blocks: Span[], expected: Expectation): (Span[] | undefined)[] {
  const gaps = gapsBetween(blocks);
  const showsEmptyLines = gaps.includes(3) && gaps.every((gap) => gap % 2 === 1);
  const steps = showsEmptyLines ? [2] : [2, 1];
  return [evenlySpaced(blocks), ...steps.map((step) => withEmptyAnswers(blocks, 1, step, expected))];
}

/** These answers and no empty ones, if every gap between them has the same number of blank lines. */
function evenlySpaced(spans: Span[]): Span[] | undefined {
  return new Set(gapsBetween(spans)).size <= 1 ? spans : undefined;
}

/** These answers, with `separator` blank lines after each. Every further `step` blank lines are an empty answer. */
function withEmptyAnswers(spans: Span[], separator: number, step: number, expected: Expectation): Span[] | undefined {
  const gaps = gapsBetween(spans);
  const blanksAbove = expected.mayBeEmpty ? (spans[0]?.[0] ?? 0) : 0;
  const isRegular = blanksAbove % step === 0 && gaps.every((gap) => (gap - separator) % step === 0);
  // If every gap is wider than the separator, the extra blank lines are part of the layout and not empty answers.
  const isAlwaysWider = gaps.length > 0 && !gaps.includes(separator);
  if (!isRegular || isAlwaysWider) return undefined;
  const empties = (from: number, count: number): Span[] =>
    Array.from({ length: count }, (_, at) => [from + at * step, from + at * step]);
  const answers = spans.flatMap((span, at): Span[] => {
    const from = at > 0 ? (spans[at - 1]?.[1] ?? 0) + separator : span[0] - blanksAbove;
    return [...empties(from, (span[0] - from) / step), span];
  });
  // Blank lines at the end count as answers only if the text also starts with some. Otherwise it may have lost its
  // first blank lines and gained others at its end, and every answer would be matched with the wrong case.
  const end = (spans.at(-1)?.[1] ?? 0) + separator;
  const room = blanksAbove > 0 ? Math.floor((expected.lineCount - end) / step) + (step - 1) : 0;
  const missing = expected.caseCount - answers.length;
  return missing > 0 && missing <= room ? answers.concat(empties(end, missing)) : answers;
}

/** A rule may stand between the answers, below each, or above each. */
export function betweenRules(lines: Piece[], caseCount: number): Span[] | undefined {
  const rules = lines.flatMap((line, at) => (isRule(line) ? [at] : []));
  if (rules.length === 0) return undefined;
  const spans = [-1, ...rules].map((rule, at): Span => [rule + 1, rules[at] ?? lines.length]);
  const isEmptyAbove = lines.slice(0, rules[0]).every(isBlank);
  const isEmptyBelow = lines.slice(spans.at(-1)?.[0]).every(isBlank);
  if (isEmptyBelow) return isEmptyAbove && spans.length === caseCount ? spans : spans.slice(0, -1);
  return isEmptyAbove && spans.length !== caseCount ? spans.slice(1) : spans;
}

/** The same number of lines each, with the same separators between them or with none. */
export function ofHeight(lines: Piece[], height: number, survey: Survey): (Span[] | undefined)[] {
  const cut = (start: number, count: number, step: number): Span[] =>
    Array.from({ length: count }, (_, at) => [start + at * step, start + at * step + height]);
  const textEnd = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const separated = BLANKS_BETWEEN.map((blanks) => height + blanks)
    .filter((step) => lines.every((line, at) => at % step < height || survey.isSeparator(line)))
    .map((step) => cut(0, Math.max(Math.ceil(textEnd / step), Math.floor(lines.length / step)), step));

  const [block, ...otherBlocks] = survey.rowsMayBeBlank
    ? [[0, lines.length] as const]
    : blocksOf(lines, survey.isSeparator);
  const [start, end] = block ?? [0, 0];
  const count = (end - start) / height;
  // 40 houses with a blank line after each have as many lines as 50 with none. So the lines are cut with no separators
  // only if no cut with separators gives a different count.
  const mayHaveNoSeparators =
    otherBlocks.length === 0 && Number.isInteger(count) && separated.every(({ length }) => length === count);
  return [...separated, mayHaveNoSeparators ? cut(start, count, height) : undefined];
}

function gapsBetween(spans: Span[]): number[] {
  return spans.slice(1).map(([from], at) => from - (spans[at]?.[1] ?? 0));
}
