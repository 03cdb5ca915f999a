// The calls that a trial makes, what it concludes from them, and when it stops.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { runTrial, isPassed, isDisproved, keepsPromises, makeCases } = await importSource(
  'golf/run/trial',
  'golf/cases',
);
const generated = makeCases('doorknob', '1', '200', 2);
const NO_KNOBS = { keys: 'q', house: ['', '', '', ''] };

/** Tries a function that is given as its result on a puzzle, after so many calls since it was loaded. */
async function run(resultOn, own = []) {
  const tried = [];
  let calls = 0;
  async function* test(puzzles, loading) {
    if (loading === 'once') calls = 0;
    for (const puzzle of puzzles) {
      if (loading === 'each time') calls = 0;
      tried.push({ puzzle, calls });
      const { verdict = 'right', ending = 'finished' } = resultOn(puzzle, calls) || {};
      const reply = { ending, isFirstCall: calls++ === 0, ms: 1 };
      yield { puzzle, verdict, reply, isOutsidePromises: !keepsPromises('doorknob', puzzle) };
    }
  }
  const reports = [];
  const cases = { puzzles: [...generated, ...own], generatedCount: generated.length };
  for await (const report of runTrial({ kind: 'doorknob', isFunction: true, test }, cases))
    reports.push({ ...report, after: tried.length });
  return { report: reports.at(-1), reports, tried };
}

const WRONG = { verdict: 'wrong' };

test('a right function is called for each case in turn, and passes only after its first calls are checked', async () => {
  const { report, reports, tried } = await run(() => undefined);
  expect(tried.slice(0, 200)).toEqual(generated.map((puzzle, calls) => ({ puzzle, calls })));
  expect(tried.slice(200).map(({ calls }) => calls)).toEqual([0, 0, 0]);
  expect(reports.filter(isPassed)).toEqual([report]);
});

test('the first failure is reported at once, and is then shrunk', async () => {
  const fails = ({ keys }) => keys.includes('w') && keys.length > 1;
  const { report, reports } = await run((puzzle) => fails(puzzle) && WRONG);
  expect(reports.find(({ failure }) => failure).after).toBe(generated.findIndex(fails) + 1);
  expect(report.failure.puzzle.keys).toHaveLength(2);
  expect([report.twoCalls, isPassed(report), isDisproved(report)]).toEqual([undefined, false, true]);
});

test('a function that works only at first, or only later, fails with both calls', async () => {
  const once = (await run((_, calls) => calls > 0 && WRONG)).report;
  expect(once.twoCalls).toMatchObject({ first: { verdict: 'right' }, later: once.failure });
  expect(once.twoCalls.first.puzzle).toBe(generated[1]);

  const warmedUp = (await run((puzzle, calls) => calls === 0 && puzzle !== generated[0] && WRONG)).report;
  expect(warmedUp.twoCalls).toMatchObject({ first: warmedUp.failure, later: { verdict: 'right' } });
  expect([once, warmedUp].map(isPassed)).toEqual([false, false]);
});

test('a shrunk failure fails by itself, and not through the calls that shrank it', async () => {
  const { report } = await run((puzzle, calls) => (puzzle === generated[0] || calls > 200) && WRONG);
  expect(report.failure.puzzle).toBe(generated[0]);
});

test('a case outside the promises is run apart, and disproves nothing', async () => {
  const { report, tried } = await run((puzzle) => puzzle === NO_KNOBS && WRONG, [NO_KNOBS]);
  expect(tried.filter(({ puzzle }) => puzzle === NO_KNOBS)).toEqual([{ puzzle: NO_KNOBS, calls: 0 }]);
  expect([report.failure.puzzle, isPassed(report), isDisproved(report)]).toEqual([NO_KNOBS, true, false]);
});

test('code that does not load, or cannot run here, is tried once', async () => {
  const broken = await run(() => ({ verdict: 'crashed', ending: 'syntax error' }));
  const deep = await run(() => ({ verdict: 'cannot-run', ending: 'too deep' }));
  expect([broken.tried.length, deep.tried.length]).toEqual([1, 1]);
  expect([isDisproved(broken.report), isDisproved(deep.report), isPassed(deep.report)]).toEqual([true, false, false]);
});

test('shrinking keeps the verdict, and a run stops at the third slow case', async () => {
  const slow = { verdict: 'too-slow', ending: 'slow' };
  const { report } = await run(({ keys }) => keys.length > 3 && (keys.length > 5 ? slow : { verdict: 'crashed' }));
  expect(report.failure.verdict).toBe(report.results.find(({ verdict }) => verdict !== 'right').verdict);
  expect(report.results.filter((result) => result?.verdict === 'too-slow')).toHaveLength(3);
  expect(report.results.findLast(Boolean).verdict).toBe('too-slow');
  expect(report.results.at(-1)).toBeUndefined();
});
