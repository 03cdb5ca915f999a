// The order in which a program is tried, and when a run stops.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { runTrial, suspectsIn, isPassed, makeCases } = await importSource('golf/run/trial', 'golf/cases');
const cases = makeCases('doorknob', '1', '200', 2);

/** Runs a program that is given as its verdict on each puzzle. */
async function run(verdictOn, suspects) {
  const tried = [];
  const test = async (puzzle) => tried.push(puzzle) && { puzzle, output: '', verdict: 'right', ...verdictOn(puzzle) };
  let report;
  for await (report of runTrial('doorknob', cases, test, suspects));
  return { report, tried, suspects: suspectsIn(report, suspects) };
}

const failsOn = (key) => (puzzle) => puzzle.keys.includes(key) && puzzle.keys.length > 1 && { verdict: 'wrong' };

test('the shrunk failure is tried first in the next run, and then the cases that failed', async () => {
  const first = await run(failsOn('w'));
  expect(first.report.smallest.puzzle.keys).toHaveLength(2);
  const failed = cases.filter(failsOn('w'));
  const second = await run(() => undefined, first.suspects);
  expect(second.tried.slice(0, failed.length + 1)).toEqual([first.report.smallest.puzzle, ...failed]);
  expect(second.tried).toHaveLength(201);
  expect(isPassed(second.report)).toBe(true);
});

test('a program does not pass while the last shrunk failure still fails', async () => {
  const { suspects } = await run(failsOn('w'));
  const { report } = await run((puzzle) => puzzle === suspects.puzzle && { verdict: 'wrong' }, suspects);
  expect(report.results.every(({ verdict }) => verdict === 'right')).toBe(true);
  expect(isPassed(report)).toBe(false);
});

test('code that does not load is tried once, and the last failure is remembered through it', async () => {
  const { suspects } = await run(failsOn('w'));
  const broken = await run(() => ({ verdict: 'crashed', isAtLoad: true }), suspects);
  expect(broken.tried).toHaveLength(1);
  expect(broken.suspects).toBe(suspects);
});

test('shrinking keeps the verdict, and a run stops at the third slow case', async () => {
  const { report } = await run(({ keys }) => keys.length > 3 && { verdict: keys.length > 5 ? 'slow' : 'crashed' });
  const firstFailure = report.results.find(({ verdict }) => verdict !== 'right');
  expect(report.smallest.verdict).toBe(firstFailure.verdict);
  expect(report.results.filter((result) => result?.verdict === 'slow')).toHaveLength(3);
  expect(report.results.findLast(Boolean).verdict).toBe('slow');
  expect(report.results.at(-1)).toBeUndefined();
});
