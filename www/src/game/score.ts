// The score of a challenge.
//
// A try lasts until it is won or given up, and Restart then begins another. The result is that of the first try, since
// a later one knows the answer. Only where the finished answer is scored may it get better, until ours has been seen.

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
  /** The best finish of this try. */
  finish?: Finish | undefined;
  /** The finish that goes on a scorecard. */
  result?: Finish | undefined;
  /** Whether the result can no longer change. */
  isSettled?: boolean | undefined;
}

export const NO_SCORE: Score = { moves: 0, hints: 0 };
