// Pasted outputs are cut into one answer a case, however they were printed.

import { inspect } from 'node:util';
import { expect, test } from '@playwright/test';
import { load } from '../../../dist/index.js';
import { importSource } from '../source.js';

const api = await load();
const { splitOutputs, withPuzzle } = await importSource('golf/paste/split', 'engine/puzzle');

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

function outcome(kind, puzzle, text) {
  try {
    return withPuzzle(kind, puzzle, (opened) => opened.check(text)).ok ? 'right' : 'wrong';
  } catch (error) {
    return error;
  }
}

/** The numbers of the cases that are not right, or the refusal. */
function failures(kind, puzzles, text) {
  const split = splitOutputs(kind, puzzles, text);
  if (!split.pieces) return split;
  expect(split.pieces).toHaveLength(puzzles.length);
  return puzzles.flatMap((puzzle, at) => (outcome(kind, puzzle, split.pieces[at].text) === 'right' ? [] : [at]));
}

const JOINS = {
  'line ends': (texts) => `${texts.join('\n')}\n`,
  'blank lines': (texts) => texts.join('\n\n'),
  'no line for an empty answer': (texts) => texts.filter(Boolean).join('\n'),
  'stripped ends': (texts) => texts.join('\n').replace(/^\s*\n|\s+$/g, ''),
  'a fence and CRLF': (texts) => `Output:\n\`\`\`\n${texts.join('\n')}\n\`\`\`\n`.replaceAll('\n', '\r\n'),
  rules: (texts) => texts.join('\n-----\n'),
};

for (const [kind, { formats, spoil }] of Object.entries(KINDS)) {
  for (const [name, format] of Object.entries(formats)) {
    test(`${kind} as ${name}: right answers score in full, and wrong ones stay in their place`, () => {
      for (const seed of [1, 2]) {
        const { puzzles, answers } = solved(kind, seed, 50 + 10 * seed);
        const texts = answers.map((answer, at) => format(answer, puzzles[at]));
        const spoilt = texts.slice();
        const targets = [7, 19, 31, 44].map((from) => answers.findIndex((it, at) => at >= from && it.length > 2));
        for (const at of targets.slice(0, 3)) spoilt[at] = format(spoil(answers[at]), puzzles[at]);
        spoilt[targets[3]] = 'Error: 1 of 2';
        const wrong = puzzles.flatMap((it, at) => (outcome(kind, it, spoilt[at]) === 'right' ? [] : [at]));
        expect(wrong.length).toBeGreaterThan(1);
        for (const [how, join] of Object.entries(JOINS)) {
          expect.soft(failures(kind, puzzles, join(texts)), `seed ${seed}, ${how}`).toEqual([]);
          const blamed = failures(kind, puzzles, join(spoilt));
          // Bare pairs with nothing between cases that share their food can be the very same text for a fault in either.
          const isAmbiguous = name === 'J' && !['blank lines', 'rules'].includes(how);
          const named = (cases) => (isAmbiguous ? cases.map((at) => puzzles[at].food) : cases);
          expect.soft(named(blamed), `seed ${seed}, ${how}, spoilt`).toEqual(named(wrong));
        }
      }
    });
  }

  test(`${kind}: right answers to the default cases score in full`, () => {
    test.slow();
    const puzzles = api[kind].cases({ seed: 1, count: 200 });
    const answers = puzzles.map(KINDS[kind].solve);
    for (const [name, format] of Object.entries(formats)) {
      const texts = answers.map((answer, at) => format(answer, puzzles[at]));
      for (const [how, join] of Object.entries(JOINS)) {
        expect.soft(failures(kind, puzzles, join(texts)), `${name}, ${how}`).toEqual([]);
      }
    }
  });

  test(`${kind}: one list of all the answers, with an error at its own line and column`, () => {
    const { puzzles, answers } = solved(kind, 3, 40);
    for (const print of [json, logged, coloured, (all) => json(all, null, 2)]) {
      expect(failures(kind, puzzles, print(answers))).toEqual([]);
      const text = print(answers.with(9, [true]));
      expect(failures(kind, puzzles, text)).toEqual([9]);
      const piece = splitOutputs(kind, puzzles, text).pieces[9];
      const { line, column } = outcome(kind, puzzles[9], piece.text);
      expect(text.split('\n')[line + piece.line - 2].slice(column - 1)).toMatch(/^true/);
    }
  });

  test(`${kind}: too few, too many and shifted answers are refused`, () => {
    const { puzzles, answers } = solved(kind, 4, 120);
    const tall = formats.picture ?? formats.grid ?? numpy;
    const middle = answers.findIndex((answer, at) => at >= 10 && answer.length > 1);
    for (const texts of [answers.map((it) => json(it)), answers.map((it) => tall(it))]) {
      const split = (some) => splitOutputs(kind, puzzles, some.join('\n'));
      expect.soft(split(texts.slice(0, 30))).toEqual({ found: 30 });
      expect.soft(split(texts.toSpliced(middle, 1))).toEqual({ found: 119 });
      expect.soft(split([...texts, texts[middle]])).toEqual({ found: 121 });
      expect.soft(split(texts.toSpliced(middle, 1).toSpliced(115, 0, texts[middle])).pieces).toBeUndefined();
    }
  });

  test(`${kind}: a program that is always wrong is still cut case by case`, () => {
    const { puzzles, answers } = solved(kind, 8, 40);
    const constant = spoil(answers.find((answer) => answer.length > 3));
    for (const text of [json(constant), 'undefined', `${(formats.picture ?? grid)(constant)}\n`]) {
      const { pieces } = splitOutputs(kind, puzzles, `${text}\n`.repeat(40));
      expect(pieces.map((piece) => piece.text.trim())).toEqual(Array(40).fill(text.trim()));
    }
  });

  test(`${kind}: nothing, and megabytes of junk, are refused`, () => {
    const { puzzles } = solved(kind, 6, 200);
    for (const junk of ['', 'lorem ipsum\n'.repeat(4e5), '['.repeat(3e6), `${'x!'.repeat(500)}\n`.repeat(3e3)]) {
      expect(splitOutputs(kind, puzzles, junk)).toEqual({ found: 0 });
    }
  });
}

test('a piece under a fence names its own line', () => {
  const puzzles = [0, 1, 1].map((n) => ({ food: [[2, 3]], n }));
  expect(splitOutputs('slime', puzzles, 'Output\n```\n\n2 3\n2 oops\n```').pieces).toEqual([
    { text: '', line: 3 },
    { text: '2 3', line: 4 },
    { text: '2 oops', line: 5 },
  ]);
});

test('equal parts are not trusted for one right answer at their end', () => {
  const lengths = [2, ...Array(37).fill(3), 4, 3];
  const puzzles = lengths.map((n, y) => ({ food: Array.from({ length: n }, (_, x) => [x, 2 * y]), n }));
  expect(failures('slime', puzzles, grid(puzzles.flatMap(({ food }) => food)))).toEqual([]);
});

test('a first house that trimming has moved is put back', () => {
  const puzzles = [['', '   D', 'D'], ['D'], ['', '', '', ' D']].map((house) => ({ keys: '1', house }));
  const text = puzzles.flatMap((puzzle) => KINDS.doorknob.solve(puzzle)).join('\n');
  expect(failures('doorknob', puzzles, text.trim())).toEqual([]);
});
