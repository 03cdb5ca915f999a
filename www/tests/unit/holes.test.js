// Holes, rounds and hints, through the module in Node.

import { expect, test } from '@playwright/test';
import { load } from '../../../dist/index.js';
import { frozen } from '../fixtures.js';

const api = await load();
const { bingo, slime, round } = api;

const refusedAs = (code) => expect.objectContaining({ name: 'InputError', code });

test('released holes and rounds never change', () => {
  const { holes, rounds } = frozen('holes-v1');
  for (const { kind, options, hole } of holes) expect(api[kind].hole(options)).toStrictEqual(hole);
  for (const [date, released] of Object.entries(rounds)) expect(round(date)).toStrictEqual(released);
});

test('a hole needs a seed and a level, and a round a date', () => {
  const wrong = [undefined, { seed: 1 }, { level: 1 }, { seed: 2 ** 32, level: 1 }, { seed: -1, level: 1 }];
  for (const options of [...wrong, ...[1.5, '1', 2 ** 32 + 1].map((level) => ({ seed: 1, level }))])
    expect(() => bingo.hole(options)).toThrow(expect.objectContaining({ name: 'InputError', field: 'options' }));
  for (const level of [0, 8]) expect(() => bingo.hole({ seed: 1, level })).toThrow(refusedAs('bad-level'));
  for (const date of ['2027-02-29', 'today']) expect(() => round(date)).toThrow(refusedAs('bad-date'));
  expect(() => round(new Date(0))).toThrow(refusedAs('wrong-type'));
});

test('a slime hint is plain data, and null for a smallest network', () => {
  const puzzle = { food: '(0,0) (3,3)', n: 2 };
  expect(slime.hint(puzzle, [[0, 0]])).toStrictEqual({
    action: 'add',
    cell: [1, 1],
    code: 'towards-oat',
    params: { steps: 2, direction: 'north-east' },
    message: 'Add this cell: it is on the way to the oat 2 steps to the north-east.',
  });
  expect(slime.hint(puzzle, '(0,0) (1,0)')).toMatchObject({ action: 'remove', cell: [1, 0], code: 'wasted-cell' });
  expect(slime.hint(puzzle, slime.solve(puzzle).cells)).toBeNull();
  expect(() => slime.hint({ food: '(0,0) (16,0)', n: 2 }, [])).toThrow(refusedAs('too-large-to-hint'));
});
