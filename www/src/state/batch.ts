// Testing a program: generated inputs, one a line, and a verdict for each line of its output.

import type { BingoPuzzle, DoorknobPuzzle, SlimePuzzle, Verdict } from '#wasm';
import { fairway } from '../api/fairway';
import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import { type Failure, toFailure } from '../work/analyse';
import type { Change } from './doc';

export interface Case {
  json: string;
  /** As the challenge writes it. */
  notation: string;
  fields: Change;
  /** For finding the smallest case that fails. */
  size: number;
  check(answer: string): Verdict;
}

export interface Row {
  number: number;
  case: Case;
  output: string;
  /** Neither, if the line is blank or missing. */
  verdict?: Verdict;
  failure?: Failure;
}

function doorknobCase(puzzle: DoorknobPuzzle): Omit<Case, 'json'> {
  return {
    notation: `${puzzle.keys} ${JSON.stringify(puzzle.house)}`,
    fields: PANELS.doorknob.printPuzzle(puzzle),
    size: puzzle.keys.length + puzzle.house.join('').replaceAll(' ', '').length,
    check: (answer) => fairway.doorknob.check(puzzle, answer),
  };
}

function bingoCase(puzzle: BingoPuzzle): Omit<Case, 'json'> {
  const fields = PANELS.bingo.printPuzzle(puzzle);
  const size = fairway.bingo.solve(puzzle).call ?? 0;
  return { notation: fields.calls ?? '', fields, size, check: (answer) => fairway.bingo.check(puzzle, answer) };
}

function slimeCase(puzzle: SlimePuzzle): Omit<Case, 'json'> {
  const fields = PANELS.slime.printPuzzle({ food: Int32Array.from(puzzle.food.flat()), n: puzzle.n });
  const size = puzzle.food.length + puzzle.n;
  return {
    notation: `${fields.food} ${fields.n}`,
    fields,
    size,
    check: (answer) => fairway.slime.check(puzzle, answer),
  };
}

export function makeCases(kind: Kind, options: { seed: number; count: number }): Case[] {
  const all = <P>(puzzles: P[], describe: (puzzle: P) => Omit<Case, 'json'>): Case[] =>
    puzzles.map((puzzle) => ({ ...describe(puzzle), json: JSON.stringify(puzzle) }));
  if (kind === 'doorknob') return all(fairway.doorknob.cases(options), doorknobCase);
  if (kind === 'bingo') return all(fairway.bingo.cases(options), bingoCase);
  return all(fairway.slime.cases(options), slimeCase);
}

/** The lines of a program's output, less a code fence around them and the line ends after the last. */
export function outputLines(outputs: string): string[] {
  const text = outputs.trimEnd().replace(/^\s*```\w*\n(.*?)\n?```$/s, '$1');
  return text ? text.split('\n') : [];
}

export function judgeAll(cases: Case[], lines: string[]): Row[] {
  return cases.map((each, index) => {
    const row = { number: index + 1, case: each, output: lines[index] ?? '' };
    try {
      return row.output.trim() ? { ...row, verdict: each.check(row.output) } : row;
    } catch (error) {
      return { ...row, failure: toFailure(error) };
    }
  });
}

/** The smallest case that fails. A wrong answer has more to show than a missing one, so it comes first. */
export function smallestFailure(rows: Row[]): Row | undefined {
  const failing = rows.filter((row) => !row.verdict?.ok).sort((a, b) => a.case.size - b.case.size);
  return failing.find((row) => row.verdict) ?? failing[0];
}
