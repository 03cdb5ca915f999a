// One run of a program over the cases, with its first failure explained. It knows nothing of sandboxes or the DOM.
//
// The order of the calls depends only on the cases and on this run's results, never on an earlier run.

import { WasmObject } from '../../engine/instance';
import { type Kind, type PuzzleOf, withPuzzle } from '../../engine/puzzle';
import { keepsPromises } from '../cases';
import { FIRST_CALLS } from '../languages';
import type { Loading } from '../sandbox/protocol';
import { isDisproof, isLoadFailure, isRight, type Result } from './result';

/** Each case that ends at a limit costs seconds, so a run stops after this many. */
const MAX_AT_LIMIT = 3;
const MAX_SHRINK_RUNS = 2000;
const SHRINK_MS = 3000;
/** A later call that takes this many times as long as the first is not slower by chance. */
const CLEAR_SLOWDOWN = 4;

export interface Tester<K extends Kind> {
  kind: K;
  /** False for a full program, which starts clean for every puzzle whatever `loading` says. */
  isFunction: boolean;
  /** Yields a result for each puzzle, in order. */
  test(puzzles: PuzzleOf<K>[], loading: Loading): AsyncIterable<Result<K>>;
}

export interface Cases<K extends Kind> {
  /** The generated cases, and then the golfer's own. */
  puzzles: PuzzleOf<K>[];
  /** How many of the puzzles are generated. */
  generatedCount: number;
}

export interface Report<K extends Kind> {
  /** By the case's index. One that has not been run has none. */
  results: (Result<K> | undefined)[];
  /** The failure to show. Once it is shrunk, its puzzle is none of the cases. */
  failure: Result<K> | undefined;
  /** Set if the failing case is right in another call. It holds the results as the first call and as a later one. */
  twoCalls?: { first: Result<K>; later: Result<K> } | undefined;
  isDone: boolean;
}

/** Yields the report after each step, and last of all when it is done. */
export async function* runTrial<K extends Kind>(tester: Tester<K>, cases: Cases<K>): AsyncGenerator<Report<K>> {
  let report = emptyReport(cases);
  for await (const latest of runCases(tester, cases)) {
    report = latest;
    yield report;
  }
  const { failure, twoCalls } = report;
  if (failure && !twoCalls && !failure.isOutsidePromises && !endsRun(failure)) {
    const first = failure.reply?.isFirstCall ? failure : await testOne(tester, failure.puzzle, 'each time');
    if (first && differsWhenFirst(first, failure)) report = { ...report, twoCalls: { first, later: failure } };
    else report = { ...report, failure: await shrink(tester, failure) };
  }
  yield { ...report, isDone: true };
}

/** The part of a trial that decides whether a program passes. */
export async function* runCases<K extends Kind>(tester: Tester<K>, cases: Cases<K>): AsyncGenerator<Report<K>> {
  const { puzzles, generatedCount } = cases;
  const puzzleAt = (at: number): PuzzleOf<K> => puzzles[at] as PuzzleOf<K>;
  const all = [...puzzles.keys()];
  const outside = all.filter((at) => at >= generatedCount && !keepsPromises(tester.kind, puzzleAt(at)));
  const inside = all.filter((at) => !outside.includes(at));
  const report = emptyReport(cases);
  let casesAtLimit = 0;

  async function* run(indices: number[], loading: Loading): AsyncGenerator<Report<K>> {
    if (casesAtLimit === MAX_AT_LIMIT || (report.failure && endsRun(report.failure))) return;
    let done = 0;
    for await (const result of tester.test(indices.map(puzzleAt), loading)) {
      const at = indices[done] ?? 0;
      done++;
      // A case that is being tried again as a first call already has its result as a later call.
      const later = report.results[at];
      if (!later || !isRight(result)) report.results[at] = result;
      if (!isRight(result) && !report.failure) {
        report.failure = result;
        report.twoCalls = later && isDisproof(result) ? { first: result, later } : undefined;
      }
      yield { ...report };
      if (endsRun(result)) return;
      if (isAtLimit(result)) casesAtLimit++;
      if (casesAtLimit === MAX_AT_LIMIT) return;
    }
  }

  yield* run(inside, 'once');
  // A function may rely on what an earlier call left behind, so some cases are tried again, each as the first call.
  const step = Math.ceil(generatedCount / (FIRST_CALLS + 1));
  const triedFirst = inside.filter((at) => at >= generatedCount || (at > 0 && at % step === 0));
  if (tester.isFunction && !report.failure) yield* run(triedFirst, 'each time');
  // A case outside the challenge's promises may break the function's state, so each gets a fresh load of the code.
  yield* run(outside, 'each time');
}

/** Whether it is right on every case that its challenge could ask. */
export function isPassed<K extends Kind>({ results, isDone }: Report<K>): boolean {
  return (
    isDone && results.length > 0 && results.every((result) => result && (isRight(result) || result.isOutsidePromises))
  );
}

export function isDisproved<K extends Kind>({ results }: Report<K>): boolean {
  return results.some((result) => result && isDisproof(result));
}

export function failsToLoad<K extends Kind>({ failure }: Report<K>): boolean {
  return !!failure && isLoadFailure(failure);
}

export async function testOne<K extends Kind>(
  tester: Tester<K>,
  puzzle: PuzzleOf<K>,
  loading: Loading,
): Promise<Result<K> | undefined> {
  for await (const result of tester.test([puzzle], loading)) return result;
  return undefined;
}

function emptyReport<K extends Kind>({ puzzles }: Cases<K>): Report<K> {
  return { results: puzzles.map(() => undefined), failure: undefined, isDone: false };
}

function endsRun<K extends Kind>(result: Result<K>): boolean {
  return isLoadFailure(result) || result.verdict === 'cannot-run';
}

function isAtLimit<K extends Kind>({ reply }: Result<K>): boolean {
  return reply?.ending === 'slow' || reply?.ending === 'flooded';
}

/** Whether a case that failed as a later call is clearly right as the first. */
function differsWhenFirst<K extends Kind>(first: Result<K>, later: Result<K>): boolean {
  if (!isRight(first)) return false;
  if (later.verdict !== 'too-slow') return true;
  // A case that is close to the time limit may pass once and fail once by chance, so the times must be far apart.
  return CLEAR_SLOWDOWN * Number(first.reply?.ms) < Number(later.reply?.ms);
}

/** The simplest failure with the same verdict that is found in time. */
async function shrink<K extends Kind>(tester: Tester<K>, failure: Result<K>): Promise<Result<K>> {
  const shrinker = new WasmObject(() =>
    withPuzzle(tester.kind, failure.puzzle, (opened) => opened.shrinker(MAX_SHRINK_RUNS, SHRINK_MS)),
  );
  const start = performance.now();
  const next = (): PuzzleOf<K> | undefined => shrinker.use((it) => it.nextToTry(performance.now() - start));
  let smallest = failure;
  try {
    for (let puzzle = next(); puzzle; puzzle = next()) {
      const result = await testOne(tester, puzzle, 'if need be');
      if (result?.verdict !== failure.verdict) continue;
      shrinker.use((it) => it.noteFailure());
      smallest = result;
    }
  } finally {
    shrinker.free();
  }
  if (smallest === failure || smallest.reply?.isFirstCall) return smallest;
  // For speed those calls shared one loading of the code, so the last may have failed only because of the others.
  const alone = await testOne(tester, smallest.puzzle, 'each time');
  return alone?.verdict === failure.verdict ? alone : failure;
}
