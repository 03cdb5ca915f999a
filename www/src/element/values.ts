// Between the document's text and the plain values of the element's properties and events.

import { plainPuzzle, plainSolution } from '../api/fairway';
import { fieldsOf, pairUp } from '../api/given';
import { using } from '../api/instance';
import { type AnswerOf, givenAnswer, open, type PuzzleOf, type SolutionOf } from '../api/open';
import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import { BLANK, type Change, PUZZLE_FIELDS } from '../state/doc';

interface Plain<K extends Kind> {
  puzzle(puzzle: PuzzleOf<K>): unknown;
  answer(answer: AnswerOf<K>): unknown;
  solution(solution: SolutionOf<K>): unknown;
}

const COPIED = {
  puzzle: (value: unknown) => structuredClone(value),
  answer: (value: unknown) => structuredClone(value),
  solution: (value: unknown) => structuredClone(value),
};

/** Each gives a copy, so that a host cannot change what the element holds. */
export const PLAIN: { [K in Kind]: Plain<K> } = {
  doorknob: COPIED,
  bingo: COPIED,
  slime: { puzzle: plainPuzzle, answer: pairUp, solution: plainSolution },
};

/** A value that cannot be read goes into its field as JSON, where the error can point at it. */
function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');
}

/** Text is kept as it is, and plain values are written in the challenge's notation. */
export function puzzleFields<K extends Kind>(kind: K, puzzle: unknown): Change {
  const values = fieldsOf(puzzle, 'puzzle');
  let printed: Change = {};
  try {
    printed = PANELS[kind].printPuzzle(
      using(
        () => open[kind]({ ...BLANK, n: 0, ...values }),
        (opened) => opened.read().value,
      ),
    );
  } catch {
    // The session will meet the same error and show it.
  }
  const text = (name: keyof Change): string =>
    typeof values[name] === 'object' && printed[name] !== undefined ? printed[name] : asText(values[name]);
  return Object.fromEntries(PUZZLE_FIELDS[kind].map((name) => [name, text(name)]));
}

export function answerText<K extends Kind>(kind: K, answer: unknown): string {
  if (typeof answer !== 'object' || answer === null) return asText(answer);
  try {
    const read = using(
      () => open[kind]({ ...BLANK, n: 0 }),
      (opened) => opened.readAnswer(givenAnswer(kind, answer)),
    );
    return PANELS[kind].printAnswer(read.value);
  } catch {
    return asText(answer);
  }
}
