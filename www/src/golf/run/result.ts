// The verdict on one case, from what a program gave.

import type { Fault } from '#wasm';
import { attempt, type ErrorReport } from '../../engine/errors';
import { type AnswerOf, type Kind, type PuzzleOf, withPuzzle } from '../../engine/puzzle';
import type { Program } from '../program';
import type { Reply } from '../sandbox/protocol';

export const FAILURES = ['wrong', 'unreadable', 'crashed', 'slow'] as const;
/** Of a flood, only this much is kept to show. */
const MOST_KEPT = 1000;

export type Result<K extends Kind> = {
  puzzle: PuzzleOf<K>;
  /** The text that was judged, or that was printed before the program failed. */
  output: string;
  /** What it printed besides. */
  aside?: string;
} & (
  | { verdict: 'right' | 'wrong'; answer: AnswerOf<K>; faults: Fault[] }
  | { verdict: 'unreadable'; why: ErrorReport | 'no output' | 'flood' }
  /** There is no `error` if the code holds no function. */
  | { verdict: 'crashed'; error: string | undefined; isAtLoad: boolean }
  | { verdict: 'slow' }
);

export type Verdict = Result<Kind>['verdict'];

/** `line` is where the output starts in a longer text, so that an error names its place in that. */
export function judgeText<K extends Kind>(kind: K, puzzle: PuzzleOf<K>, output: string, line = 1): Result<K> {
  const { value, error } = attempt(() =>
    withPuzzle(kind, puzzle, (opened) => {
      const answer = opened.readAnswer(output);
      return { answer, ...opened.check(output) };
    }),
  );
  if (value?.ok) return { puzzle, output, verdict: 'right', answer: value.answer, faults: [] };
  if (!output.trim()) return { puzzle, output, verdict: 'unreadable', why: 'no output' };
  if (value) return { puzzle, output, verdict: 'wrong', answer: value.answer, faults: value.faults };
  return { puzzle, output, verdict: 'unreadable', why: movedDown(error, line - 1) };
}

export function judgeReply<K extends Kind>(kind: K, puzzle: PuzzleOf<K>, program: Program, reply: Reply): Result<K> {
  const { ending, text, printed, logged } = reply;
  const failed = { puzzle, output: printed, aside: logged };
  switch (ending) {
    case 'slow':
      return { ...failed, verdict: 'slow' };
    case 'flooded':
      return { puzzle, output: (printed || logged || text).slice(0, MOST_KEPT), verdict: 'unreadable', why: 'flood' };
    case 'crashed':
    case 'did not load':
      return { ...failed, verdict: 'crashed', error: text.slice(0, MOST_KEPT), isAtLoad: ending !== 'crashed' };
    case 'no function':
      return { ...failed, verdict: 'crashed', error: undefined, isAtLoad: true };
  }
  const fromPrinted = (): Result<K> => ({ ...judgeText(kind, puzzle, printed), aside: logged });
  if (ending === 'no value' || program.answer === 'printed') return fromPrinted();
  const returned = { ...judgeText(kind, puzzle, text), aside: printed + logged };
  // A function that prints its answer often returns something by accident, such as the list from a `map`.
  if (returned.verdict !== 'unreadable' || !printed.trim()) return returned;
  const other = fromPrinted();
  return other.verdict === 'unreadable' ? returned : other;
}

/** The core's English sentence names the place too. */
function movedDown(error: ErrorReport, lines: number): ErrorReport {
  if (!error.line) return error;
  const line = error.line + lines;
  return { ...error, line, message: error.message.replace(/(.*\bline )\d+/s, `$1${line}`) };
}
