// The cases that a program is tried on: generated ones, and the golfer's own.

import { caseLimit, cases, casesV1, parsePuzzle } from '#wasm';
import { attempt, type ErrorReport, ifReadable } from '../engine/errors';
import { guard } from '../engine/instance';
import { type Kind, type PuzzleOf, withPuzzle } from '../engine/puzzle';
import { integerOption, unflatten } from '../engine/values';
import { parseObject } from '../storage/format';

/** With any seed, this many cases cover all that a program must be tried on, so a pass on them counts. */
export const TRUSTED_COUNT = 200;
export const MAX_OWN_CHARACTERS = 50_000;

const MAX_LINES_PER_CASE = 5;

export interface OwnCases<K extends Kind> {
  puzzles: PuzzleOf<K>[];
  /** The first line that cannot be read as a case. The cases on other lines are still run. */
  refused?: RefusedLine | undefined;
}

interface RefusedLine {
  /** From 1. */
  line: number;
  error: ErrorReport;
}

/** Version 1 of the cases is only for judging the outputs that were pasted for it and saved. */
export function makeCases<K extends Kind>(kind: K, seed: string, count: string, version: 1 | 2): PuzzleOf<K>[] {
  const options = { seed: Number(seed), count: Number(count) };
  const make = version === 1 ? casesV1 : cases;
  return guard(() =>
    make(
      kind,
      integerOption(options, 'seed', 2 ** 32 - 1) ?? 1,
      integerOption(options, 'count', caseLimit()) || TRUSTED_COUNT,
    ),
  );
}

/**
 * Reads one case a line, in either notation of `lineOf`. A case may also take several lines, as the Input box shows it,
 * so neighbouring lines that cannot be read alone are tried together.
 */
export function readOwnCases<K extends Kind>(kind: K, text: string): OwnCases<K> {
  const own: OwnCases<K> = { puzzles: [] };
  if (text.length > MAX_OWN_CHARACTERS) return own;
  /** The latest unreadable lines, which the next line may complete. */
  let pending: { text: string; refused: RefusedLine; lineCount: number } | undefined;
  const refusePending = (): void => {
    own.refused ??= pending?.refused;
    pending = undefined;
  };
  for (const [index, line] of text.split('\n').entries()) {
    const { value: alone, error } = line.trim() ? attempt(() => readLine(kind, line)) : {};
    if (!error) {
      refusePending();
      if (alone) own.puzzles.push(alone);
      continue;
    }
    if (pending?.lineCount === MAX_LINES_PER_CASE) refusePending();
    const joined = `${pending?.text ?? ''} ${line}`;
    const together = pending && ifReadable(() => readLine(kind, joined));
    if (together) {
      own.puzzles.push(together);
      pending = undefined;
    } else {
      const refused = pending?.refused ?? { line: index + 1, error };
      pending = { text: joined, refused, lineCount: (pending?.lineCount ?? 0) + 1 };
    }
  }
  refusePending();
  return own;
}

/** Whether the challenge could ask this case. A program need not solve any other. */
export function keepsPromises<K extends Kind>(kind: K, puzzle: PuzzleOf<K>): boolean {
  return withPuzzle(kind, puzzle, (opened) => opened.keepsPromises());
}

/** A case as JSON, or else as the challenge writes it. */
export function lineOf<K extends Kind>(kind: K, puzzle: PuzzleOf<K>, notation: string): string {
  if (notation === 'json') return JSON.stringify(unflatten(puzzle));
  return withPuzzle(kind, puzzle, (opened) => opened.notation());
}

function readLine<K extends Kind>(kind: K, line: string): PuzzleOf<K> {
  const fields = parseObject(line);
  return fields ? withPuzzle(kind, fields, (opened) => opened.reading().puzzle) : guard(() => parsePuzzle(kind, line));
}
