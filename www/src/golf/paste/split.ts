// Cuts the output of a program that ran on many cases into one text a case.
//
// No notation is parsed here. The judge says which of the ways to cut the text gives the most right answers.

import type { Kind, PuzzleOf } from '../../engine/puzzle';
import { Follower } from './follow';
import { Judge } from './judge';
import { type Layout, layoutsOf } from './layouts';
import { type Piece, Printout } from './lines';

export type { Piece };

/** A piece for each case, or else the best guess at how many answers there are. That is 0 if there is no telling. */
export type Split = { pieces: Piece[] } | { pieces?: undefined; found: number };

/** A text with more lines than this for each case is not worth cutting. */
const MOST_LINES_A_CASE = 500;
/** A layout is rated by this many of its first pieces, and as many from all over. */
const SAMPLES = 6;
/** The share of the cases that may be right by chance when a text is cut in every way. */
const CHANCE = 0.05;
/** The share of wrong answers that may hold a right one. */
const PART_RIGHT = 0.5;
/** How far a right answer is looked for from its own case. */
const SHIFTS = [1, -1, 2, -2];
/** The most spaces that trimming may have taken from a picture's first row. */
const MOST_INDENT = 19;

/** An error's line in a piece plus `line - 1`, and its column, are its place in `text`. */
export function splitOutputs<K extends Kind>(kind: K, puzzles: PuzzleOf<K>[], text: string): Split {
  const { length } = puzzles;
  if (length === 0) return { pieces: [] };
  const mostLines = MOST_LINES_A_CASE * (length + 20);
  if (text.split('\n', mostLines).length === mostLines) return { found: 0 };
  const judge = new Judge<Kind>(kind, puzzles);
  const printout = new Printout(text);
  const { layout, isReadable } = bestLayout(layoutsOf(printout, judge), judge);
  const pieces = isReadable || layout.count === length ? piecesOf(layout, judge) : [];
  restoreIndent(pieces, judge);
  const right = pieces.map((piece, index) => piece.text.trim() !== '' && judge.isRight(index, piece.text));
  const rights = right.filter(Boolean).length;
  const isWhole = layout.count === length && !isShifted(pieces, judge);
  const distances = pieces.map((piece, index) => judge.grade(index, piece.text).distance);
  const isMostlyRead = distances.filter((distance) => distance === Infinity).length <= CHANCE * length;
  // A right answer near the end shows that the layout has held all the way, unless it is right by chance.
  const hasHeld = isMostlyRead && rights > CHANCE * length && right.slice(-2).includes(true);
  if (isWhole && (hasHeld || distances.every((distance) => distance === 0))) return { pieces };

  const followed = new Follower(printout, judge).follow();
  // The start of a wrong answer may be a right one, so a layout that reads throughout gives way only to a clear gain.
  const chance = distances.includes(Infinity) ? (followed.found === length ? 0 : CHANCE) : PART_RIGHT;
  const margin = isWhole ? chance * (length - rights) : 0;
  if (followed.right > rights + margin) {
    if (followed.found !== length) return { found: followed.found };
    return isShifted(followed.pieces, judge) ? { found: 0 } : { pieces: followed.pieces };
  }
  if (isWhole) return { pieces };
  return { found: isReadable && layout.count !== length ? layout.count : 0 };
}

interface Rated {
  layout: Layout;
  isReadable: boolean;
  isAllRight: boolean;
  /** Higher is better, and the first difference decides. */
  merits: number[];
}

function bestLayout(layouts: Layout[], judge: Judge): Rated {
  const fits = (layout: Layout): number => Number(layout.count === judge.count);
  const rated: Rated[] = [];
  for (const layout of layouts.sort((a, b) => fits(b) - fits(a))) {
    const rating = rate(layout, judge);
    if (fits(layout) && rating.isAllRight) return rating;
    rated.push(rating);
  }
  const lead = (a: Rated, b: Rated): number => a.merits.map((it, at) => it - (b.merits[at] ?? 0)).find(Boolean) ?? 0;
  return rated.reduce((best, next) => (lead(next, best) > 0 ? next : best));
}

function rate(layout: Layout, judge: Judge): Rated {
  const fits = layout.count === judge.count;
  const last = Math.min(layout.count, judge.count) - 1;
  const places = Array.from({ length: SAMPLES }, (_, at) => [at, Math.ceil((last * (at + 1)) / SAMPLES)]).flat();
  const samples = [...new Set(places)]
    .filter((index) => index >= 0 && index <= last)
    .map((index) => {
      const { text } = layout.piece(index);
      const { distance } = judge.grade(index, text);
      return { distance, isEmpty: !text.trim() };
    });
  const readable = samples.filter(({ distance, isEmpty }) => distance < Infinity && !isEmpty);
  const right = readable.filter(({ distance }) => distance === 0).length;
  const isReadable = readable.length > 0;
  const distance = readable.reduce((sum, sample) => sum + sample.distance, 0);
  return {
    layout,
    isReadable,
    isAllRight: samples.every((sample) => sample.distance === 0),
    // The right count outweighs an answer that is right by chance.
    merits: [
      right + (fits && isReadable ? samples.length / SAMPLES - 0.5 : 0),
      Number(isReadable),
      Number(fits),
      readable.length,
      -distance,
    ],
  };
}

function piecesOf(layout: Layout, judge: Judge): Piece[] {
  return Array.from({ length: Math.min(layout.count, judge.count) }, (_, index) => {
    const { text, line, indent } = layout.piece(index);
    // Padding every item of one long line would take quadratic time, and only an error needs its column.
    const needsColumn = indent && judge.grade(index, text).distance === Infinity;
    return { text: needsColumn ? ' '.repeat(indent) + text : text, line };
  });
}

/** Trimming the whole text takes the spaces before the first mark of the first picture. */
function restoreIndent([first]: Piece[], judge: Judge): void {
  if (first?.line !== 1 || !/^\n*[a-z]/i.test(first.text)) return;
  const indented = (_: unknown, spaces: number): string => first.text.replace(/^\n*/, `$&${' '.repeat(spaces)}`);
  first.text = Array.from({ length: MOST_INDENT + 1 }, indented).find((it) => judge.isRight(0, it)) ?? first.text;
}

/** Whether two wrong answers in a row are right for the cases beside theirs: one is missing, and one is too many. */
function isShifted(pieces: Piece[], judge: Judge): boolean {
  return pieces.some(({ text }, index) => {
    const next = pieces[index + 1]?.text;
    const isWrong = (at: number, answer: string): boolean => answer.trim() !== '' && !judge.isRight(at, answer);
    if (index % 2 || next === undefined || next === text || !isWrong(index, text) || !isWrong(index + 1, next)) {
      return false;
    }
    if (judge.grade(index, text).distance === Infinity) return false;
    return SHIFTS.some(
      (shift) =>
        judge.isRight(index + shift, text) &&
        judge.isRight(index + 1 + shift, next) &&
        !judge.areAlike(index, index + shift),
    );
  });
}
