// The two things that can go wrong: input is refused, or our own code crashes.

import type { Refusal } from '#wasm';

/** Where in its field an error is. */
export interface ErrorPlace {
  /** For text: from 1, with `column` and `length` in UTF-16 units. */
  line?: number;
  column?: number;
  length?: number;
  /** For a list of plain values: the item, from 0. */
  index?: number;
}

/** An error as plain data, which survives the trip from a worker. */
export type ErrorReport = ErrorPlace & {
  message: string;
  /** Where the place starts, as an index into the field's text. */
  start?: number | undefined;
} & (Refusal | { field?: undefined; code: 'crashed' });

export function isInputError(error: unknown): error is Error & Refusal & ErrorPlace {
  return error instanceof Error && error.name === 'InputError';
}

/** Turns what was thrown into plain data. A crash also goes to the console, with its stack. */
export function reportOf(error: unknown): ErrorReport {
  if (isInputError(error)) return { ...error, message: error.message };
  console.error(error);
  return { code: 'crashed', message: String(error) };
}

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: ErrorReport };

/** Runs `work`, and turns anything that it throws into a report to show. */
export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: reportOf(error) };
  }
}

/** Gives `undefined` if the input is refused, for a caller that need not say why. A crash is still thrown. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
