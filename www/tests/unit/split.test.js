// Pasted outputs are cut into one answer a case by their layout, or not at all.

import { inspect } from 'node:util';
import { expect, test } from '@playwright/test';
import { load } from '../../../dist/index.js';
import { importSource } from '../source.js';

const api = await load();
const source = await importSource('golf/paste/split', 'engine/puzzle', '../../target/bindings/fairway');
const { withPuzzle } = source;
const splitOutputs = (text, count, shape) => source.splitOutputs(text, count, shape, source.unfenced);
const SHAPES = {};
for (const kind of ['doorknob', 'bingo', 'slime']) {
  SHAPES[kind] = (await importSource(`puzzles/${kind}/golf`)).golf.outputShape;
}

const json = JSON.stringify;
const logged = (value) => inspect(value, { maxArrayLength: null });
const coloured = (value) => inspect(value, { maxArrayLength: null, colors: true });
const grid = (rows) => rows.map((row) => row.join(' ')).join('\n');
const numpy = (rows) => `array([${rows.map((row) => `[${row.join(', ')}]`).join(',\n       ')}], dtype=int32)`;
const inR = (rows, width) => {
  const header = Array.from({ length: width }, (_, at) => `[,${at + 1}]`).join(' ');
  return [`     ${header}`, ...rows.map((row, at) => `[${at + 1},] ${row.join(' ')}`)].join('\n');
};

/** All of the food, and the network over it. */
function dish(cells, { food }) {
  const marks = new Map([...cells.map((cell) => [`${cell}`, 'x']), ...food.map((cell) => [`${cell}`, 'o'])]);
  for (const cell of cells) if (marks.get(`${cell}`) === 'o') marks.set(`${cell}`, 'O');
  const span = (axis) => {
    const all = [...cells, ...food].map((cell) => cell[axis]);
    return Array.from({ length: Math.max(...all) - Math.min(...all) + 1 }, (_, at) => Math.min(...all) + at);
  };
  const row = (y) => span(0).map((x) => marks.get(`${x},${y}`) ?? ' ');
  return span(1)
    .reverse()
    .map((y) => row(y).join(''))
    .join('\n');
}

const KINDS = {
  doorknob: {
    solve: (puzzle) => api.doorknob.solve(puzzle).house,
    spoil: (house) => [`${house[0][0] === ' ' ? 'D' : ' '}${house[0].slice(1, 19)}F`, ...house.slice(1)],
    formats: {
      json,
      coloured,
      picture: (house) => house.join('\n'),
      'picture with stripped rows': (house) => house.map((row) => row.trimEnd()).join('\n'),
      'picture with no blank rows below': (house) => house.join('\n').trimEnd(),
      matrix: (house) => logged(house.map((row) => [...row])),
    },
  },
  bingo: {
    solve: (puzzle) => api.bingo.solve(puzzle).card,
    spoil: (card) => card.with(1, card[1].with(0, 75)),
    formats: {
      json,
      logged,
      grid,
      numpy,
      R: (card) => inR(card, 5),
      headed: (card) => `B I N G O\n${grid(card)}`,
      puts: (card) => card.flat().join('\n'),
    },
  },
  slime: {
    solve: (puzzle) => api.slime.solve(puzzle, { timeLimitMs: 0 }).cells,
    spoil: (cells) => cells.toSpliced(1, 1),
    formats: {
      json,
      coloured,
      numpy,
      dish,
      set: (cells) => logged(new Set(cells)),
      line: (cells) => cells.join(' '),
      pairs: (cells) => cells.map((cell) => `(${cell})`).join('\n'),
      Octave: (cells) => (cells.length ? `ans =\n\n${grid(cells)}\n` : 'ans = [](0x2)'),
      J: (cells) => grid(cells).replaceAll('-', '_'),
      R: (cells) => inR(cells, 2),
    },
  },
};

/** Seeded cases that can be drawn, each with an answer that has something to print unless N is 0. */
function solved(kind, seed, count) {
  const isDrawable = ({ food, house }) =>
    food ? food.length > 0 && food.flat().every((it) => Math.abs(it) < 40) : !house || house.join('').trim();
  const drawable = api[kind].cases({ seed, count: 4 * count }).filter(isDrawable);
  // The same food at every N is the hard case: one answer often starts with another.
  const lists = seed % 2 ? [] : drawable.filter(({ food }) => food?.length > 4).slice(0, 6);
  const everyN = lists.flatMap(({ food }) => Array.from({ length: food.length + 1 }, (_, n) => ({ food, n })));
  const puzzles = drawable.toSpliced(2, 0, ...everyN).slice(0, count);
  if (kind === 'slime') for (const at of [0, 1, count - 1]) puzzles[at] = { ...puzzles[at], n: 0 };
  return { puzzles, answers: puzzles.map(KINDS[kind].solve) };
}

function judge(kind, puzzle, { text, line = 1, column = 1 }) {
  return withPuzzle(kind, puzzle, (opened) => opened.judgeOutput(text, line, column));
}

function split(kind, count, text) {
  return splitOutputs(text, count, SHAPES[kind]);
}

/** The verdict on each case, or why there is none. */
function verdicts(kind, puzzles, text) {
  const pieces = split(kind, puzzles.length, text);
  return Array.isArray(pieces) ? pieces.map((piece, at) => judge(kind, puzzles[at], piece).verdict) : pieces;
}

/** The verdicts that the outputs get when each is judged alone. */
function trueVerdicts(kind, puzzles, texts) {
  return texts.map((text, at) => judge(kind, puzzles[at], { text }).verdict);
}

/** Whole numbers below a bound, the same for the same seed. */
function randomBelow(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

const JOINS = {
  'line ends': (texts) => `${texts.join('\n')}\n`,
  'blank lines between': (texts) => texts.join('\n\n'),
  'a blank line after each': (texts) => texts.map((text) => (text ? `${text}\n\n` : '\n')).join(''),
  'two blank lines between': (texts) => texts.join('\n\n\n'),
  'no line for an empty answer': (texts) => texts.filter(Boolean).join('\n'),
  'trimmed ends': (texts) => texts.join('\n').replace(/^\s*\n|\s+$/g, ''),
  'a fence and CRLF': (texts) => `Output:\n\`\`\`\n${texts.join('\n')}\n\`\`\`\n`.replaceAll('\n', '\r\n'),
  'rules between': (texts) => texts.join('\n-----\n'),
  'a rule after each': (texts) => texts.map((text) => `${text}\n---\n`).join(''),
};

/** The formats whose answers have blank lines of their own, so that another one does not part them. */
const WITH_BLANK_LINES = ['picture with no blank rows below', 'Octave'];
/** The formats whose answers are rows of any number, so that something must stand between them. */
const OF_ANY_HEIGHT = ['picture with no blank rows below', 'dish', 'pairs', 'J'];

for (const [kind, { formats, spoil }] of Object.entries(KINDS)) {
  test(`${kind}: right and wrong outputs in any layout get their true verdicts, or none`, () => {
    test.slow();
    const below = randomBelow(17);
    const pick = (list) => list[below(list.length)];
    const sets = [1, 2, 3, 4].map((seed) => solved(kind, seed, 60));
    let judged = 0;
    for (let round = 0; round < 600; round++) {
      const set = pick(sets);
      const from = pick([0, 0, below(40)]);
      const puzzles = set.puzzles.slice(from, from + 1 + below(pick([6, 60])));
      const [name, format] = pick(Object.entries(formats));
      const [how, join] = pick(Object.entries(JOINS));
      const oneIn = pick([2, 5, 30]);
      const texts = puzzles.map((puzzle, at) => {
        const answer = set.answers[from + at];
        if (below(oneIn) > 0) return format(answer, puzzle);
        const wrong = pick([answer.length > 0 ? spoil(answer) : [[50, 50]], pick(set.answers)]);
        return below(oneIn * 2) > 0 ? format(wrong, puzzle) : 'Error: 1 of 2';
      });
      const given = verdicts(kind, puzzles, join(texts));
      // Trimming has changed a lone house, and nothing can show that.
      if (!Array.isArray(given) || (how === 'trimmed ends' && puzzles.length === 1)) continue;
      judged++;
      expect(given, `${name}, ${how}: ${JSON.stringify(join(texts))}`).toEqual(trueVerdicts(kind, puzzles, texts));
    }
    expect(judged).toBeGreaterThan(300);
  });

  test(`${kind}: the default cases are judged in each layout that parts their answers`, () => {
    test.slow();
    const puzzles = api[kind].cases({ seed: 1, count: 200 });
    const answers = puzzles.map(KINDS[kind].solve);
    for (const [name, format] of Object.entries(formats)) {
      const texts = answers.map((answer, at) =>
        format(at % 7 === 6 && answer.length ? spoil(answer) : answer, puzzles[at]),
      );
      const expected = trueVerdicts(kind, puzzles, texts);
      expect(
        texts.filter((_, at) => at % 7 < 6 && expected[at] !== 'right'),
        name,
      ).toEqual([]);
      const joins = [
        'rules between',
        'a rule after each',
        ...(WITH_BLANK_LINES.includes(name) ? [] : ['blank lines between', 'a blank line after each']),
        ...(OF_ANY_HEIGHT.includes(name) ? [] : ['line ends', 'a fence and CRLF']),
      ];
      for (const how of joins)
        expect.soft(verdicts(kind, puzzles, JOINS[how](texts)), `${name}, ${how}`).toEqual(expected);
    }
  });

  test(`${kind}: one list of all the answers, with an error at its own line and column`, () => {
    const { puzzles, answers } = solved(kind, 3, 40);
    for (const print of [json, logged, coloured, (all) => json(all, null, 2)]) {
      expect(verdicts(kind, puzzles, print(answers))).toEqual(Array(40).fill('right'));
      const text = print(answers.with(9, [true]));
      expect(verdicts(kind, puzzles, text)).toEqual(Array(40).fill('right').with(9, 'unreadable'));
      const { line, column, message } = judge(kind, puzzles[9], split(kind, 40, text)[9]).refusal;
      expect(text.split('\n')[line - 1].slice(column - 1)).toMatch(/^true/);
      expect(message).toContain(`line ${line}, column ${column}`);
    }
  });

  test(`${kind}: too few and too many answers are counted, and not judged`, () => {
    const { answers } = solved(kind, 4, 120);
    const tall = formats.picture ?? formats.grid ?? numpy;
    for (const texts of [answers.map((it) => json(it)), answers.map((it) => tall(it))]) {
      // 30 houses and 24 cards have 120 lines, and so have 60 answers with a blank line after each.
      for (const found of [24, 30, 60, 119]) {
        for (const how of ['line ends', 'a blank line after each']) {
          expect.soft(split(kind, 120, JOINS[how](texts.slice(0, found)))).toEqual({ cause: 'count', found });
        }
      }
      expect.soft(split(kind, 120, [...texts, texts[9]].join('\n'))).toEqual({ cause: 'count', found: 121 });
      expect.soft(split(kind, 120, `\n${texts.slice(0, -1).join('\n')}\n`).cause).toBe('count');
    }
  });

  test(`${kind}: a program that is always wrong is still cut case by case`, () => {
    const constant = spoil(solved(kind, 8, 40).answers.find((answer) => answer.length > 3));
    for (const text of [json(constant), 'undefined', `${(formats.picture ?? grid)(constant)}\n`]) {
      const pieces = split(kind, 40, `${text}\n`.repeat(40));
      expect(pieces.map((piece) => piece.text.trim())).toEqual(Array(40).fill(text.trim()));
    }
  });

  test(`${kind}: nothing, and megabytes of junk, are refused`, () => {
    const junk = [
      '',
      'lorem ipsum\n'.repeat(4e5),
      '['.repeat(3e6),
      `${'x!'.repeat(500)}\n`.repeat(3e3),
      `${'1'.repeat(1500)}x\n`.repeat(2e3),
    ];
    for (const text of junk) expect(split(kind, 200, text).cause).toBe('count');
    expect(split(kind, 200, '1\n'.repeat(1_000_001))).toEqual({ cause: 'long', limit: 1_000_000 });
  });
}

test('pairs with nothing between the cases are not cut, even if there is one for each', () => {
  expect(split('slime', 3, '0 0\n1 1\n2 2\n')).toEqual({ cause: 'count', found: 1 });
  expect(split('slime', 2, '[[0,0],[1,1]]').cause).toBe('count');
});

test('rows with a message among them are counted, and not cut', () => {
  const card = '1 16 31 46 61\n'.repeat(5);
  expect(split('bingo', 20, `${card.repeat(19)}Error\n`)).toEqual({ cause: 'count', found: 19 });
  expect(split('doorknob', 3, 'F\n\n\n\nD\n\n F\n\nF')).toEqual({ cause: 'count', found: 2 });
});

test('an empty answer may be a heading alone, or a count of 0', () => {
  const puzzles = [0, 2, 0].map((n) => ({
    food: [
      [0, 0],
      [1, 1],
    ],
    n,
  }));
  for (const text of ['Case #1:\nCase #2: (0,0) (1,1)\nCase #3:\n', '0\n\n2\n0 0\n1 1\n\n0\n']) {
    expect(verdicts('slime', puzzles, text)).toEqual(['right', 'right', 'right']);
  }
});

test('a text that two layouts cut differently is not cut', () => {
  expect(split('slime', 2, '0 0\n---\n1 1\n\n2 2\n')).toEqual({ cause: 'unclear' });
});

test('a piece under a fence names its own line', () => {
  expect(split('slime', 3, 'Output\n```\n\n2 3\n\n2 oops\n```')).toEqual([
    { text: '', line: 3, column: 1 },
    { text: '2 3\n', line: 4, column: 1 },
    { text: '2 oops\n', line: 6, column: 1 },
  ]);
});
