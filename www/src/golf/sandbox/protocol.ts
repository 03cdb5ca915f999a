// What the page and a sandbox's worker say to each other.

/** A program may print this many characters in one case, and return as many. */
export const MOST_OUTPUT = 65_536;

/** One call of a program's function. */
export interface Call {
  code: string;
  /** A JSON list. */
  values: string;
  limitMs: number;
}

export const ENDINGS = ['returned', 'no value', 'crashed', 'did not load', 'no function', 'slow', 'flooded'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Outcome {
  ending: Ending;
  /** What was returned, as JSON unless it was a string; or else the error. */
  text: string;
}

export interface Reply extends Outcome {
  printed: string;
  /** What went to standard error, which is shown but never judged. */
  logged: string;
  /** Whether the interpreter can take no more calls. */
  isBroken: boolean;
}

/** A worker says `started` when its script runs, and is then sent its files. It says `ready`, or why it is not. */
export type Progress = 'started' | 'ready' | { failure: string };
