// One run of a program over the cases, with its first failure shrunk. It knows nothing of sandboxes or the DOM.

import { type Kind, type PuzzleOf, withPuzzle } from '../../engine/puzzle';
import type { Result } from './result';

/** Each case that ends at a limit costs seconds, so a run stops after this many. */
const MOST_AT_LIMIT = 3;
const [MOST_SHRINK_RUNS, SHRINK_MS] = [2000, 3000];

export interface Report<K extends Kind> {
  /** By the case's index. One that has not been run has none. */
  results: (Result<K> | undefined)[];
  /** The simplest failure that was found. Its puzzle may be none of the cases. */
  smallest: Result<K> | undefined;
  isDone: boolean;
}

/** What failed in the last run, and is tried first in the next. */
export interface Suspects<K extends Kind> {
  puzzle: PuzzleOf<K> | undefined;
  indices: number[];
}

type Test<K extends Kind> = (puzzle: PuzzleOf<K>) => Promise<Result<K>>;

/** Yields the report after each step, and last of all when it is done. */
export async function* runTrial<K extends Kind>(
  kind: K,
  cases: PuzzleOf<K>[],
  test: Test<K>,
  suspects: Suspects<K> | undefined,
): AsyncGenerator<Report<K>> {
  const results: Report<K>['results'] = cases.map(() => undefined);
  const order = new Set([...(suspects?.indices ?? []), ...cases.keys()]);
  const steps = [
    ...(suspects?.puzzle ? [{ puzzle: suspects.puzzle, index: undefined }] : []),
    ...inOrder(cases, order),
  ];
  let [smallest, atLimit]: [Result<K> | undefined, number] = [undefined, 0];
  for (const { puzzle, index } of steps) {
    const result = await test(puzzle);
    if (index !== undefined) results[index] = result;
    if (result.verdict === 'crashed' && result.isAtLoad) {
      smallest = result;
      break;
    }
    if (result.verdict !== 'right' && !smallest) {
      for await (smallest of shrink(kind, result, test)) yield { results, smallest, isDone: false };
    }
    if (isAtLimit(result) && index !== undefined && ++atLimit === MOST_AT_LIMIT) break;
    yield { results, smallest, isDone: false };
  }
  yield { results, smallest, isDone: true };
}

/** Half-typed code fails everywhere, and must not make us forget what was really wrong. */
export function suspectsIn<K extends Kind>(
  report: Report<K>,
  before: Suspects<K> | undefined,
): Suspects<K> | undefined {
  const { results, smallest, isDone } = report;
  if (failsToLoad(report) || (!smallest && !isDone)) return before;
  // A slow case that went first would hold up every other verdict.
  const isSuspect = (result: Result<K> | undefined): boolean =>
    !!result && result.verdict !== 'right' && !isAtLimit(result);
  return {
    puzzle: isSuspect(smallest) ? smallest?.puzzle : undefined,
    indices: [...results.keys()].filter((index) => isSuspect(results[index])),
  };
}

export function failsToLoad<K extends Kind>({ smallest }: Report<K>): boolean {
  return smallest?.verdict === 'crashed' && smallest.isAtLoad;
}

export function isPassed<K extends Kind>({ results, smallest, isDone }: Report<K>): boolean {
  return isDone && !smallest && results.length > 0;
}

function inOrder<T>(cases: T[], order: Set<number>): { puzzle: T; index: number }[] {
  return [...order].flatMap((index) => (cases[index] ? [{ puzzle: cases[index], index }] : []));
}

function isAtLimit<K extends Kind>(result: Result<K>): boolean {
  return result.verdict === 'slow' || (result.verdict === 'unreadable' && result.why === 'flood');
}

/** Yields the failure, and then each simpler one with the same verdict. */
async function* shrink<K extends Kind>(kind: K, failure: Result<K>, test: Test<K>): AsyncGenerator<Result<K>> {
  const deadline = performance.now() + SHRINK_MS;
  const simplerThan = ({ puzzle }: Result<K>): PuzzleOf<K>[] => withPuzzle(kind, puzzle, (opened) => opened.simpler());
  yield failure;
  let untried = simplerThan(failure);
  for (let runs = 0; runs < MOST_SHRINK_RUNS && performance.now() < deadline; runs++) {
    const puzzle = untried.shift();
    if (!puzzle) return;
    const result = await test(puzzle);
    if (result.verdict !== failure.verdict) continue;
    yield result;
    untried = simplerThan(result);
  }
}
