// What each language does for a session.

import type { Callee } from '../../call';
import type { Call, Outcome } from '../protocol';

export type Loaded = Outcome & { callee?: Callee | undefined };

/** A method throws only if the interpreter itself has broken down. */
export interface Interpreter {
  /** Resets it, as if it had run nothing. For a language without this, the page takes a new worker. */
  clean?(): void;
  /** Whether it has grown so large that a new worker should take its place. */
  isTooLarge?(): boolean;
  /** Runs a full program. */
  run(code: string): Outcome | Promise<Outcome>;
  /** Runs code that defines a function, and finds that function. */
  load(code: string): Loaded;
  /** Evaluates the call's expression in the scope of the loaded code. `values` is a JSON list. */
  call(call: Call, values: string): Outcome | Promise<Outcome>;
}

/** Chromium and WebKit throw a RangeError, and Firefox an InternalError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /^(Maximum call stack size|too much recursion)/.test(error.message);
}
