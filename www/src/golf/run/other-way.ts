// A program that fails most cases may be right, and only be given its input or asked for its answer in the wrong way.

import type { Kind } from '../../engine/puzzle';
import { answersOf, isFullProgram, isSameProgram, type Program, shapesOf } from '../program';
import { isRight } from './result';
import { type Cases, type Report, runCases, type Tester, testOne } from './trial';

/** The same code with another shape of arguments, or another place for its answer, if it then passes the cases. */
export async function findOtherWay<K extends Kind>(
  kind: K,
  program: Program,
  { puzzles, generatedCount }: Cases<K>,
  report: Report<K>,
  testerOf: (program: Program) => Tester<K>,
): Promise<Program | undefined> {
  const { failure, results, twoCalls } = report;
  // A few cases, such as those with N = 0, are easy to pass by accident.
  const rightCount = results.filter((result) => result && isRight(result)).length;
  const failsMostly = rightCount < generatedCount / 2;
  const isHopeless = twoCalls || failure?.verdict === 'cannot-run' || failure?.reply?.ending === 'syntax error';
  const sample = puzzles[Math.floor(generatedCount / 2)];
  if (!failure || !sample || !failsMostly || isHopeless) return undefined;

  const generatedCases = { puzzles: puzzles.slice(0, generatedCount), generatedCount };
  for (const other of otherWays(kind, program)) {
    const tester = testerOf(other);
    const result = await testOne(tester, sample, 'each time');
    if (result && isRight(result) && (await passes(tester, generatedCases))) return other;
    // The program is slow in this way too, so each further try would probably run to the time limit.
    if (result?.verdict === 'too-slow' && failure.verdict === 'too-slow') return undefined;
  }
  return undefined;
}

/** Those that keep the place of the answer come first. */
function otherWays(kind: Kind, program: Program): Program[] {
  const answers = [program.answer, ...answersOf(kind).filter((answer) => answer !== program.answer)];
  return answers
    .flatMap((answer) => shapesOf(kind).map((shape) => ({ ...program, shape, answer })))
    .filter((other) => !isSameProgram(other, program) && (other.answer === program.answer || !isFullProgram(other)));
}

async function passes<K extends Kind>(tester: Tester<K>, cases: Cases<K>): Promise<boolean> {
  for await (const { failure } of runCases(tester, cases)) if (failure) return false;
  return true;
}
