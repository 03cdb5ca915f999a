// The score of a challenge.
//
// A try lasts until it is won or given up, and Restart then begins another. The result is that of the first try, since
// in a later one the player knows the answer. The exception is a puzzle that is scored by the size of its answer: there
// the result may improve until the player gives up and sees our answer.

/** How a try ended. It is also the detail of `fairway-finish`. */
export interface Finish {
  strokes: number;
  par: number;
  hints: number;
  gaveUp: boolean;
}

export interface Score {
  /** The moves and the hints of this try. */
  moves: number;
  hints: number;
  /** The move of the last hint that was counted. */
  lastHint?: string | undefined;
  /** The best finish of this try. */
  finish?: Finish | undefined;
  /** The finish that goes on a scorecard. */
  result?: Finish | undefined;
  /** Whether the result can no longer change. */
  isSettled?: boolean | undefined;
}

export const NO_SCORE: Score = { moves: 0, hints: 0 };

/** The result, unless the game was given up before any win. */
export function winIn({ result }: Score): Finish | undefined {
  return result?.gaveUp ? undefined : result;
}

/** Under zero if `one` is the better. A win beats giving up, which beats no result; then strokes count, then hints. */
export function compareResults(one: Finish | undefined, other: Finish | undefined): number {
  if (!one) return other ? 1 : 0;
  if (!other) return -1;
  if (one.gaveUp !== other.gaveUp) return one.gaveUp ? 1 : -1;
  return one.strokes - other.strokes || one.hints - other.hints;
}
