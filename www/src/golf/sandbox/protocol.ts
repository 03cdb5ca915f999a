// What the page and a sandbox's worker say to each other.

import type { Callee } from '../call';

/**
 * When the code is loaded into a clean interpreter: before the job's first input, before each input, or only if an
 * earlier job has not loaded it.
 */
export type Loading = 'once' | 'each time' | 'if need be';

/** A program and the inputs to run it on. Each input gets one reply, until the code fails to load. */
export interface Job {
  code: string;
  /** None for a full program. */
  call: Call | undefined;
  /** For a full program, each is its standard input. For a function, each is a JSON list of its arguments. */
  inputs: string[];
  loading: Loading;
  outputLimit: number;
}

export interface Call {
  /** The golfer's own expression, or else empty. */
  expression: string;
  /** The names by which the expression knows the arguments. */
  names: string[];
  /** Which value to give back: the returned one, none, or the argument at this index. */
  gives: 'returned' | 'nothing' | number;
}

/** The code was never called. */
export const LOAD_FAILURES = ['syntax error', 'did not load', 'no function', 'bad call'] as const;
/** The code may well be right, but cannot run here. What it `lacks` is named in the outcome's text. */
export const OBSTACLES = ['lacks', 'flags', 'too deep', 'too wide', 'broke down'] as const;
/** `bad value` means that the function returned, and that writing out its value failed. */
export const ENDINGS = ['finished', 'crashed', 'bad value', 'slow', 'flooded', ...LOAD_FAILURES, ...OBSTACLES] as const;

export type Ending = (typeof ENDINGS)[number];

export function isAmong<T>(list: readonly T[], value: unknown): value is T {
  return list.includes(value as T);
}

export interface Outcome {
  ending: Ending;
  /** The value, as JSON unless it was a string; or else the error. */
  text?: string | undefined;
  /** Where in the code the error is, from 1. */
  line?: number | undefined;
  column?: number | undefined;
}

export interface Reply extends Outcome {
  printed: string;
  /** The end of standard error, which is shown but never judged. */
  logged: string;
  /** Whether the code read its standard input. */
  hasRead: boolean;
  /** The function that `golfed` stands for. */
  callee: Callee | undefined;
  /** Whether the code was loaded anew for this input. */
  isFirstCall: boolean;
  ms: number;
  /** Whether the worker can take no more input. */
  isSpent: boolean;
}

/** A program that has to be stopped sends no reply, so its first few writes are also sent as they are made. */
export const MAX_EARLY_WRITES = 40;

export type Stream = 'printed' | 'logged';
export interface EarlyWrite {
  stream: Stream;
  text: string;
}

/** A worker says `started` when its script runs. Then it says `ready`, or why it is not. */
export type Progress = 'started' | 'ready' | { failure: string };
