// The verdict on one case. The core gives it; this file tells the core what the program did.

import type { Fault, RunEnding, RunVerdict } from '#wasm';
import { type ErrorReport, reportOf } from '../../engine/errors';
import {
  type AnswerOf,
  type JudgedRun,
  type Kind,
  type PuzzleOf,
  type WasmPuzzle,
  withPuzzle,
} from '../../engine/puzzle';
import { isAmong, LOAD_FAILURES, OBSTACLES, type Reply } from '../sandbox/protocol';

export const FAILURES = ['wrong', 'unreadable', 'crashed', 'too-slow', 'cannot-run'] as const;
/** Of any text, only this much is kept to show. */
const MAX_KEPT = 4000;

/** `cannot-run` is no verdict on the program: it met something that a browser cannot do. */
export type Verdict = RunVerdict | 'cannot-run';

export interface Result<K extends Kind> {
  puzzle: PuzzleOf<K>;
  /** Whether the case is one that the challenge never asks. */
  isOutsidePromises: boolean;
  verdict: Verdict;
  /** The text that was judged, or that was printed before the program failed. */
  output: string;
  /** What it printed that was not judged. */
  alsoPrinted: string;
  answer: AnswerOf<K> | undefined;
  faults: Fault[];
  /** Why the output is unreadable. */
  refusal: ErrorReport | undefined;
  /** How the program ran, unless its output was pasted. Its `text` is only ever an error. */
  reply?: Omit<Reply, 'printed' | 'logged'>;
}

/** Judges one pasted output. It starts at `line` and `column`, so an error can give its place in the whole text. */
export function judgeText<K extends Kind>(
  kind: K,
  puzzle: PuzzleOf<K>,
  output: string,
  line: number,
  column: number,
): Result<K> {
  return resultOf(kind, puzzle, { printed: output, logged: '' }, (opened) => opened.judgeOutput(output, line, column));
}

/** `allowsError` says that a right output stands even if an error follows it. */
export function judgeReply<K extends Kind>(
  kind: K,
  puzzle: PuzzleOf<K>,
  fullReply: Reply,
  allowsError: boolean,
): Result<K> {
  const { printed, logged, ...reply } = fullReply;
  const isLoaded = !isAmong(LOAD_FAILURES, reply.ending);
  const isObstructed = isAmong(OBSTACLES, reply.ending);
  // A program may print its answer and then recurse until it crashes. At any other obstacle, a native run would have
  // gone on, so what has been printed may not be the whole answer.
  const overflowedAfterPrinting = reply.ending === 'too deep' && !!printed.trim();
  const mayHaveAnswered = isLoaded && (!isObstructed || overflowedAfterPrinting);
  const ending = endingOf(fullReply);
  const value = reply.ending === 'finished' ? reply.text : undefined;
  const result = resultOf(kind, puzzle, { printed, logged, value }, (opened) =>
    opened.judgeRun(ending, printed, value, allowsError && mayHaveAnswered),
  );
  const text = ending === 'failed' ? reply.text?.slice(0, MAX_KEPT) : undefined;
  const judged = { ...result, reply: { ...reply, text } };
  if (!isObstructed || isRight(result)) return judged;
  return { ...judged, verdict: 'cannot-run', answer: undefined, faults: [], refusal: undefined, alsoPrinted: '' };
}

export function isRight<K extends Kind>({ verdict }: Result<K>): boolean {
  return verdict === 'right';
}

export function isLoadFailure<K extends Kind>({ reply }: Result<K>): boolean {
  return isAmong(LOAD_FAILURES, reply?.ending);
}

/** Whether it shows the program to be wrong. A time limit or a browser's own limits show nothing. */
export function isDisproof<K extends Kind>({ verdict, isOutsidePromises }: Result<K>): boolean {
  return !isOutsidePromises && isAmong(['wrong', 'unreadable', 'crashed'], verdict);
}

function endingOf({ ending, printed }: Reply): RunEnding {
  if (ending === 'finished' || ending === 'flooded') return ending;
  if (ending === 'slow') return 'timed-out';
  // A returned value that cannot be written out does not matter if the function has printed its answer.
  return ending === 'bad value' && printed.trim() ? 'finished' : 'failed';
}

interface Output {
  printed: string;
  logged: string;
  value?: string | undefined;
}

function resultOf<K extends Kind>(
  kind: K,
  puzzle: PuzzleOf<K>,
  { printed, logged, value }: Output,
  judge: (opened: WasmPuzzle<K>) => JudgedRun<K>,
): Result<K> {
  return withPuzzle(kind, puzzle, (opened) => {
    const { verdict, answer, faults, refusal, isOfValue } = judge(opened);
    return {
      puzzle,
      isOutsidePromises: !opened.keepsPromises(),
      verdict,
      output: truncated(isOfValue ? (value ?? '') : printed),
      alsoPrinted: truncated(isOfValue ? printed + logged : logged),
      answer,
      faults,
      refusal: refusal && reportOf(refusal),
    };
  });
}

/** It copies the characters, because a plain slice would keep the whole text in memory. */
function truncated(text: string): string {
  return text.length > MAX_KEPT ? `${[...text.slice(0, MAX_KEPT)].join('')}…` : text;
}
