// The cases that a program is tried on: generated ones, and the golfer's own.

import { cases, casesV1, mostCases, parsePuzzle } from '#wasm';
import { attempt, type ErrorReport, ifReadable } from '../engine/errors';
import { option, unflatten } from '../engine/given';
import { guard } from '../engine/instance';
import { type Kind, type PuzzleOf, withPuzzle } from '../engine/puzzle';

/** Every seed's first cases, up to this many, hold all that a program must be tried on. */
export const TRUSTED_COUNT = 200;
export const MOST_OWN_CHARACTERS = 50_000;

const MOST_LINES_A_CASE = 5;

export interface OwnCases<K extends Kind> {
  puzzles: PuzzleOf<K>[];
  /** The first line that is no case, from 1. The others are still run. */
  refused?: { line: number; error: ErrorReport } | undefined;
}

/** Outputs that were pasted for version 1 of the cases are judged by those. */
export function makeCases<K extends Kind>(kind: K, seed: string, count: string, version: 1 | 2): PuzzleOf<K>[] {
  const options = { seed: Number(seed), count: Number(count) };
  const make = version === 1 ? casesV1 : cases;
  return guard(() =>
    make(kind, option(options, 'seed', 2 ** 32 - 1) ?? 1, option(options, 'count', mostCases()) || TRUSTED_COUNT),
  );
}

/** One case a line, in either notation of `lineOf`. Lines that are no case alone may be one together, as Input shows it. */
export function readOwnCases<K extends Kind>(kind: K, text: string): OwnCases<K> {
  const own: OwnCases<K> = { puzzles: [] };
  if (text.length > MOST_OWN_CHARACTERS) return own;
  let unread: { text: string; refused: NonNullable<OwnCases<K>['refused']>; lines: number } | undefined;
  const giveUp = (): void => {
    own.refused ??= unread?.refused;
    unread = undefined;
  };
  for (const [index, line] of text.split('\n').entries()) {
    const { value: alone, error } = line.trim() ? attempt(() => readLine(kind, line)) : {};
    if (!error || unread?.lines === MOST_LINES_A_CASE) giveUp();
    const joined = `${unread?.text ?? ''} ${line}`;
    const puzzle = alone ?? (unread && ifReadable(() => readLine(kind, joined)));
    if (puzzle) own.puzzles.push(puzzle);
    const refused = unread?.refused ?? (error && { line: index + 1, error });
    unread = !puzzle && refused ? { text: joined, refused, lines: (unread?.lines ?? 0) + 1 } : undefined;
  }
  giveUp();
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
  const fields = objectIn(line);
  return fields ? withPuzzle(kind, fields, (opened) => opened.reading().puzzle) : guard(() => parsePuzzle(kind, line));
}

export function objectIn(json: string | undefined): Record<string, unknown> | undefined {
  try {
    return json?.trimStart().startsWith('{') ? JSON.parse(json) : undefined;
  } catch {
    // It is not JSON, and the caller says what that means.
    return undefined;
  }
}
