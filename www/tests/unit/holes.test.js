// Holes, rounds and hints, through the module in Node.

import { expect, test } from '@playwright/test';
import { load } from '../../../dist/index.js';
import { frozen } from '../fixtures.js';

const api = await load();
const { bingo, hidden, link, slime, round } = api;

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

test('released holes and links of hidden knobs never change', () => {
  const { days, holes, links } = frozen('hidden-v1');
  for (const [date, released] of Object.entries(days)) expect(hidden.daily(date)).toStrictEqual(released);
  for (const { options, hole } of holes) expect(hidden.hole(options)).toStrictEqual(hole);
  for (const { code, holds } of links) expect(link.decode(code)).toStrictEqual(holds);
});

test('hidden knobs gives plain data, and refuses by puzzle or by answer', () => {
  const puzzle = { clues: { t: 4, r: 2, a: 4, c: 2, e: 1 }, knobs: 2, columns: [2, 13] };
  const { cells } = hidden.solve(puzzle);
  expect(hidden.solve(puzzle)).toStrictEqual({
    cells: [
      [0, 5],
      [2, 6],
    ],
  });
  expect(hidden.check(puzzle, cells)).toStrictEqual({ ok: true, faults: [], notes: [] });
  expect(hidden.hint(puzzle, cells)).toBeNull();
  expect(hidden.hint(puzzle, [[1, 8]])).toStrictEqual({
    action: 'remove',
    cell: [1, 8],
    code: 'breaks-clue',
    params: { key: 'r', shown: 2 },
    message: 'Take this knob off: key R shows 2, so no knob is nearer to it than that.',
  });
  expect(hidden.svg(puzzle, [])).not.toBe(hidden.svg(puzzle));

  const refusedIn = (field) => expect.objectContaining({ name: 'InputError', field });
  const changes = [
    { clues: undefined },
    { clues: [] },
    { clues: { tt: 1 } },
    { clues: { t: null } },
    { knobs: 2.5 },
    { knobs: 3 },
    { columns: [2] },
  ];
  for (const change of changes) expect(() => hidden.solve({ ...puzzle, ...change })).toThrow(refusedIn('puzzle'));
  for (const answer of [undefined, null, [0, 5], [[4, 0]], [[0, 5.5]], Array(81).fill([0, 5])])
    expect(() => hidden.check(puzzle, answer)).toThrow(refusedIn('answer'));
  expect(() => hidden.daily('2027-02-30')).toThrow(refusedAs('bad-date'));
});
