// `make verdicts`: runs each program with the node, python3 and ruby on PATH, and checks the verdict that it is kept with.
// Of Fairway it uses only the cases and the check of one answer. A function gets a footer, as on Try It Online.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from '../../../dist/index.js';
import { PROGRAMS } from './index.js';

const api = await load();
const folder = mkdtempSync(join(tmpdir(), 'fairway-'));
const json = JSON.stringify;

/** Node has none of the browser's and the shells' ways to read and print. */
const SHELL = `let lines;
globalThis.prompt = globalThis.readline = () => (lines ??= require('fs').readFileSync(0, 'utf8').split('\\n').slice(0, -1)).shift() ?? null;
globalThis.alert = globalThis.print = (...values) => console.log(values.map(String).join(' '));`;
writeFileSync(join(folder, 'shell.cjs'), SHELL);

/** For each call, a footer prints what the function printed, its value as JSON or else "error", and a record mark. */
const NATIVE = {
  javascript: {
    command: ['node', '--require', './shell.cjs', 'program.cjs'],
    call: (fields) => `f(${fields})`,
    footer: (fields, call, value, rows) => `;for (const [${fields}] of ${rows}) {
  try { const returned = ${call}; console.log('\\x1f' + JSON.stringify(${value} ?? null)) } catch { console.log('\\x1f"error"') }
  console.log('\\x1e');
}`,
  },
  python: {
    command: ['python3', '-W', 'ignore', 'program.py'],
    call: (fields) => `f(${fields})`,
    footer: (fields, call, value, rows) => `def footer(${fields}):
  try:
    returned = ${call}
    print('\\x1f' + __import__('json').dumps(${value}))
  except Exception:
    print('\\x1f"error"')
  print('\\x1e')
for row in ${rows}: footer(*row)`,
  },
  ruby: {
    command: ['ruby', 'program.rb'],
    call: (fields) => `f[${fields}]`,
    footer: (fields, call, value, rows) => `${rows}.each do |(${fields})|
  returned = ${call}
  STDOUT.write "\\x1f", ${value}.nil? ? 'null' : ${value}.inspect
rescue Exception
  STDOUT.write "\\x1f", '"error"'
ensure
  STDOUT.write "\\x1e\\n"
end`,
  },
};

const namesOf = (calls) => calls.map((call) => 'BINGO'[Math.floor((call - 1) / 15)] + call).join(' ');
const LINES = {
  doorknob: ({ keys, house }) => [keys, ...house],
  bingo: ({ calls }) => [namesOf(calls)],
  slime: ({ food, n }) => [`[${food.map((cell) => `(${cell})`)}]`, n],
};
const ARGUMENTS = {
  numbers: ({ calls }) => ({ calls }),
  keys: ({ keys }) => ({ keys }),
  rows: ({ house }) => ({ house }),
  matrix: ({ house }) => ({ house: house.map((row) => [...row]) }),
  food: ({ food }) => ({ food }),
  n: ({ n }) => ({ n }),
};

function run(language, source, input) {
  const [command, ...rest] = NATIVE[language].command;
  writeFileSync(join(folder, rest.at(-1)), source);
  const { stdout, error } = spawnSync(command, rest, { cwd: folder, input, encoding: 'utf8', maxBuffer: 1 << 26 });
  if (error && error.code !== 'EPIPE') throw error;
  return stdout;
}

function isRight(kind, puzzle, answer) {
  try {
    return api[kind].check(puzzle, answer).ok;
  } catch (error) {
    if (error.name === 'InputError') return false;
    throw error;
  }
}

/** Whether one process gets all of these cases right. */
function passesInRow(language, { kind, shape, answer, code, unnamed, native }, puzzles) {
  const given = puzzles.map((puzzle) => Object.assign({}, ...shape.split('-').map((part) => ARGUMENTS[part](puzzle))));
  const fields = Object.keys(given[0]);
  const { call, footer } = NATIVE[language];
  const value = answer === 'argument' ? 'house' : 'returned';
  const source = unnamed ? code.replace(/.*$/, 'f=$&') : code;
  const end = footer(fields, native ?? call(fields), value, json(given.map(Object.values)));
  const records = run(language, `${source}\n${end}\n`, '').split('\x1e\n');
  return puzzles.every((puzzle, at) => {
    const [printed, returned = '"error"'] = (records[at] ?? '').split('\x1f');
    const text = answer === 'printed' || returned.trim() === 'null' ? printed : returned;
    return isRight(kind, puzzle, text);
  });
}

function passes(language, program) {
  const { kind, shape, code } = program;
  const puzzles = api[kind].cases({ count: 200 });
  if (!shape.startsWith('stdin-')) {
    const isRightFirst = (puzzle, at) => at % 10 !== 0 || passesInRow(language, program, [puzzle]);
    return passesInRow(language, program, puzzles) && puzzles.every(isRightFirst);
  }
  const inputOf = (puzzle) => (shape === 'stdin-json' ? json(puzzle) : LINES[kind](puzzle).join('\n'));
  return puzzles.every((puzzle) => isRight(kind, puzzle, run(language, code, `${inputOf(puzzle)}\n`)));
}

for (const [language, programs] of Object.entries(PROGRAMS)) {
  const untrue = programs.filter((program) => passes(language, program) !== program.right);
  const version = spawnSync(NATIVE[language].command[0], ['--version'], { encoding: 'utf8' }).stdout.trim();
  console.log(`${language}: ${programs.length - untrue.length} of ${programs.length} verdicts hold in ${version}`);
  for (const { name, right } of untrue) console.log(`  “${name}” is kept as ${right ? 'right' : 'wrong'}, and is not`);
  if (untrue.length > 0) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
