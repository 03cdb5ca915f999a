// The regular ways in which a program may lay out its answers.

import type { Judge } from './judge';
import type { Printout } from './lines';
import { type Item, listItems } from './list';

export interface Layout {
  count: number;
  /** Made on demand, as most layouts are dropped after a few of their pieces. */
  piece(index: number): Item;
}

/** From the first unit of an answer up to the one after its last. */
type Span = [from: number, to: number];

/** No more blank lines than this are looked for between two answers of a fixed height. */
const MOST_BLANKS = 2;
const PROSE = /^[a-z]{3}/i;

/** Each layout that the text could have, the more common first. Most do not have the right count. */
export function layoutsOf(printout: Printout, judge: Judge): Layout[] {
  const { filled, units } = printout;
  const parted = (startsBlock: (nth: number) => boolean): Layout[] => {
    const blocks = groups(printout, startsBlock);
    // An empty answer between blank lines is either no line or one more blank one.
    return [1, 2, Infinity].flatMap((height) => withEmptyAnswers(printout, judge, blocks, 1, height));
  };
  const heading = (nth: number): string | undefined =>
    units[printout.unitOf(nth)]?.text.slice(0, 200).replace(/[\d\s]/g, '');
  const firstHeading = heading(0);
  const isHeading = (nth: number): boolean => heading(nth) === firstHeading;
  const lines = filled.map((unit): Span => [unit, unit + 1]);
  const list = filled.length === 1 ? listItems(printout.piece(printout.unitOf(0), units.length)) : [];
  return [
    ...withEmptyAnswers(printout, judge, lines, 0, 1),
    ...withEmptyAnswers(printout, judge, lines, 0, Infinity),
    ...parted((nth) => printout.blanksAbove(nth) > 0),
    { count: list.length, piece: (index) => list[index] ?? printout.piece(0, 0) },
    ...fixedHeights(printout, judge),
    // A picture's blank rows may still have their spaces, which a line between two pictures has not.
    ...parted((nth) => units[printout.unitOf(nth) - 1]?.text === ''),
    spanned(printout, groups(printout, isHeading)),
    // An error message stands in place of an answer, heading and all.
    spanned(
      printout,
      groups(printout, (nth) => isHeading(nth) || PROSE.test(heading(nth) ?? '')),
    ),
  ];
}

function spanned(printout: Printout, spans: Span[]): Layout {
  return { count: spans.length, piece: (index) => printout.piece(...(spans[index] ?? [0, 0])) };
}

/** Groups the filled units, starting a new group at each for which `startsGroup` holds. */
function groups({ filled }: Printout, startsGroup: (nth: number) => boolean): Span[] {
  const spans: Span[] = [];
  filled.forEach((unit, nth) => {
    const last = spans.at(-1);
    if (last && !startsGroup(nth)) last[1] = unit + 1;
    else spans.push([unit, unit + 1]);
  });
  return spans;
}

/**
 * Reads the blank lines beyond the `separator` after each span as empty answers, `height` lines to each. At either
 * end of the text they may have been stripped, so there an empty answer is also supplied where it is right.
 */
function withEmptyAnswers(
  printout: Printout,
  judge: Judge,
  spans: Span[],
  separator: number,
  height: number,
): Layout[] {
  const empties = (from: number, count: number): Span[] =>
    Array.from({ length: count }, (_, at) => (height === Infinity ? [from, from] : [from + at * height, from]));
  const inner = spans.flatMap((span, at): Span[] => {
    const from = (spans[at - 1]?.[1] ?? span[0]) + separator;
    return [...empties(from, Math.max(0, Math.floor((span[0] - from) / height))), span];
  });
  const end = spans.at(-1)?.[1] ?? 0;
  const printedBelow = Math.ceil((printout.units.length - end - separator) / height);
  const printedAbove = Math.floor((spans[0]?.[0] ?? 0) / height);
  let rightAbove = 0;
  while (rightAbove < judge.count - inner.length && judge.isRight(rightAbove, '')) rightAbove++;

  return [...new Set([printedAbove, rightAbove, 0])].map((above) => {
    const all = [...empties(0, above), ...inner];
    let below = 0;
    const isDue = (): boolean => below < printedBelow || judge.isRight(all.length + below, '');
    while (all.length + below < judge.count && isDue()) below++;
    const padded = spanned(printout, all.concat(empties(end + separator, below)));
    const isSupplied = above > printedAbove || below > printedBelow;
    const isTrusted = padded.count === judge.count && !(isSupplied && spellsEmptyAnswers(padded, judge));
    return isTrusted ? padded : spanned(printout, isSupplied ? inner : all);
  });
}

/** Whether an empty answer is printed as something, such as `[]`. Then none can have been stripped. */
function spellsEmptyAnswers(layout: Layout, judge: Judge): boolean {
  return Array.from({ length: layout.count }).some((_, index) => {
    const text = judge.isRight(index, '') ? layout.piece(index).text : '';
    return text.trim() !== '' && judge.isRight(index, text);
  });
}

/** The same number of lines for each answer. The first may open with blank rows, or have lost them. */
function fixedHeights(printout: Printout, judge: Judge): Layout[] {
  const [first, end] = [printout.unitOf(0), (printout.filled.at(-1) ?? 0) + 1];
  const ours = judge.height();
  const heights = new Set([ours, ours + 1, ours + MOST_BLANKS]);
  // Any text can be cut into equal parts, so that counts only if they can be read.
  const share = Math.ceil((end - first) / judge.count);
  const isReadable = (index: number): boolean =>
    judge.grade(index, printout.piece(first + index * share, first + (index + 1) * share).text).distance < Infinity;
  const places = Array.from({ length: 8 }, (_, at) => Math.floor((judge.count * at) / 8));
  if (places.filter((index) => !isReadable(index)).length < 2) heights.add(share);
  return [...heights]
    .filter((height) => height > 1)
    .flatMap((height) => {
      const starts = Array.from({ length: ours }, (_, blankRows) => first - blankRows);
      // Where the text itself starts is the likeliest.
      return starts
        .sort((a, b) => Math.abs(a) - Math.abs(b))
        .map((start) => ({
          count: Math.ceil((end - start) / height),
          piece(index: number): Item {
            const from = start + index * height;
            const { text, line } = printout.piece(from, from + height);
            const whole = '\n'.repeat(Math.max(0, -from)) + text;
            // An error must keep its place, so lost rows are put back only where there is none.
            return { text: from < 0 && judge.grade(index, whole).distance < Infinity ? whole : text, line };
          },
        }));
    });
}
