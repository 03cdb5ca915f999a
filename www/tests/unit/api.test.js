// The module in Node, with no DOM.

import { expect, test } from '@playwright/test';
import { load } from '../../../dist/index.js';

const api = await load();
const { doorknob, bingo, slime } = api;

function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { ...error, message: error.message };
  }
  throw new Error('accepted');
}

test('results are plain data', () => {
  expect(doorknob.solve({ keys: '2!', house: [' D D'] })).toStrictEqual({
    house: [' F D', '', '', ''].map((row) => row.padEnd(20)),
    notes: [{ field: 'keys', code: 'keys-skipped', params: { count: 1, text: '!' }, message: expect.any(String) }],
  });
  expect(bingo.solve({ calls: [] })).toMatchObject({ call: null, squares: [] });
  expect(bingo.read({ calls: [['B', 1], 'I16', 75] })).toStrictEqual({ puzzle: { calls: [1, 16, 75] }, notes: [] });
  expect(slime.solve({ food: [{ x: 0, y: 0 }, [2, 2]], n: '2' })).toStrictEqual({
    cells: [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
    lowerBound: 3,
    proven: true,
    notes: [],
  });
});

test('a fault has a rule, a code, parameters, a message and cells', () => {
  expect(doorknob.check({ keys: '', house: 'D' }, 'F').faults).toStrictEqual([
    {
      rule: 'not-nearest',
      code: 'not-nearest',
      params: { row: 0, column: 0 },
      message: 'Row 0, column 0 burns, but it is not the nearest knob to any key you pressed.',
      cells: [[0, 0]],
    },
  ]);
});

test('an InputError has a field, a code and a place', () => {
  expect(refusal(() => bingo.solve({ calls: 'B1\n B20' }))).toStrictEqual({
    name: 'InputError',
    field: 'calls',
    code: 'wrong-letter',
    params: { text: 'B20', number: 20, letter: 'I' },
    message: '“B20” does not fit: 20 belongs under I (calls, line 2, column 2).',
    line: 2,
    column: 2,
    length: 3,
  });
  expect(
    refusal(() =>
      slime.read({
        food: [
          [0, 0],
          [1.5, 0],
        ],
        n: 0,
      }),
    ),
  ).toMatchObject({ code: 'not-whole', index: 1 });
});

test('no value wraps, turns into 0 or crashes on its way in', () => {
  const loop = [];
  loop.push(loop);
  const odd = [undefined, null, true, Number.NaN, 2 ** 32 + 1, {}, () => 0, Symbol('odd'), new Map(), loop];
  for (const value of odd) {
    const calls = [
      () => slime.solve(value),
      () => slime.solve({ food: value, n: 0 }),
      () => slime.solve({ food: [[0, value]], n: 0 }),
      () => slime.solve({ food: [[0, 0], value], n: 0 }),
      () => slime.solve({ food: [[0, 0]], n: value }),
      () => slime.cases({ count: value ?? -1 }),
      () => bingo.solve({ calls: [1, value] }),
      () => bingo.check({ calls: [] }, value),
      () => doorknob.solve({ keys: '', house: ['D', value] }),
    ];
    for (const call of calls)
      expect(() => call(), `${call} with ${String(value)}`).toThrow(expect.objectContaining({ name: 'InputError' }));
  }
});

test('plain values are taken as they are, or refused', () => {
  const keys = (keys) => doorknob.read({ keys, house: '' }).puzzle.keys;
  expect([123, 123n, ['1', 23], new Set('123'), Int32Array.of(1, 23)].map(keys)).toEqual(Array(5).fill('123'));
  expect([1234567, 1e21, 1e-7, 0.1].map(keys)).toEqual(['1234567', `1${'0'.repeat(21)}`, '00000001', '01']);
  expect(bingo.read({ calls: [1, 'I16', 2, 'I17'] }).puzzle.calls).toEqual([1, 16, 2, 17]);
  for (const food of [[['3', '4']], new Set([[3n, 4]]), Int32Array.of(3, 4), [Float64Array.of(3, 4)]])
    expect(slime.read({ food, n: 1 }).puzzle.food).toEqual([[3, 4]]);
  for (const bytes of [Buffer.from('hi'), new TextEncoder().encode('hi'), new ArrayBuffer(2), Number.NaN])
    expect(refusal(() => keys(bytes))).toMatchObject({ field: 'keys', code: 'wrong-type' });
  expect(refusal(() => bingo.read({ calls: Buffer.from('B1') }))).toMatchObject({ code: 'wrong-type' });
});

test('a list past the limit is refused without a look at its items', () => {
  const endless = new Proxy(new Array(2 ** 31), {
    get: (list, name) => (/^\d/.test(String(name)) ? expect(name).toBe('never read') : list[name]),
  });
  const calls = [
    () => doorknob.read({ keys: endless, house: '' }),
    () => doorknob.check({ keys: '', house: '' }, endless),
    () => bingo.read({ calls: [endless] }),
    () => bingo.check({ calls: [] }, endless),
    () => slime.read({ food: endless, n: 0 }),
    () => slime.check({ food: [], n: 0 }, endless),
  ];
  for (const call of calls) expect(refusal(call).message).toContain('limit');
});

test('simpler shrinks a failure, in the form that cases have', () => {
  const shrunk = (kind, fails) => {
    let puzzle = kind.cases({ count: 200 }).findLast(fails);
    for (let next = puzzle; next; next = kind.simpler(puzzle).find(fails)) puzzle = next;
    return puzzle;
  };
  const { keys, house } = shrunk(doorknob, (puzzle) => puzzle.keys.includes('q'));
  expect([keys, house.map((row) => row.trimEnd())]).toEqual(['q', ['', ' D', '', '']]);
  const { calls } = shrunk(bingo, (puzzle) => bingo.solve(puzzle).squares.every(([, column]) => column === 2));
  expect([calls.slice(0, 6), calls.length]).toEqual([[31, 32, 33, 34, 1, 2], 75]);
  expect(shrunk(slime, ({ food }) => food.some(([x]) => x > 15))).toStrictEqual({ food: [[16, 0]], n: 0 });

  expect(slime.simpler({ food: '[]', n: 0 })).toEqual([]);
  expect(refusal(() => slime.simpler({ food: [], n: 1 }))).toMatchObject({ name: 'InputError', field: 'n' });
});

test('cases are seeded, and our solutions pass them', () => {
  for (const [kind, part] of [
    [doorknob, 'house'],
    [bingo, 'card'],
    [slime, 'cells'],
  ]) {
    const cases = kind.cases({ seed: 3, count: 60 });
    expect(cases).toHaveLength(60);
    expect(kind.cases({ seed: 3, count: 60 })).toEqual(cases);
    expect(cases.filter((puzzle) => !kind.check(puzzle, kind.solve(puzzle)[part]).ok)).toEqual([]);
  }
});

test('an empty answer draws the board before the first move', () => {
  for (const kind of ['doorknob', 'bingo', 'slime']) {
    const { puzzle } = api[kind].hole({ seed: 1, level: 1 });
    expect(api[kind].svg(puzzle, [])).toBe(api[kind].svg(puzzle, ''));
    expect(api[kind].svg(puzzle, []).length).toBeLessThan(api[kind].svg(puzzle).length);
  }
});
