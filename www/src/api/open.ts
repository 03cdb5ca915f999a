// Reads a puzzle of each kind into wasm memory. The three results have the same methods.

import {
  Bingo,
  type BingoPuzzle,
  type BingoSolution,
  Doorknob,
  type DoorknobPuzzle,
  type DoorknobSolution,
  type FlatPuzzle,
  type FlatSolution,
  type Given,
  type Reading,
  Slime,
  type Verdict,
} from '#wasm';
import { fieldsOf, given, givenCells } from './given';
import type { Kind } from './public';

interface Kinds {
  doorknob: { puzzle: DoorknobPuzzle; answer: string[]; solution: DoorknobSolution };
  bingo: { puzzle: BingoPuzzle; answer: number[][]; solution: BingoSolution };
  slime: { puzzle: FlatPuzzle; answer: Int32Array; solution: FlatSolution };
}

export type PuzzleOf<K extends Kind> = Kinds[K]['puzzle'];
export type AnswerOf<K extends Kind> = Kinds[K]['answer'];
export type SolutionOf<K extends Kind> = Kinds[K]['solution'];

export interface Opened<K extends Kind> {
  read(): Reading<PuzzleOf<K>>;
  readAnswer(answer: Given): Reading<AnswerOf<K>>;
  solve(): SolutionOf<K>;
  check(answer: Given): Verdict;
  link(answer?: Given): string;
  free(): void;
}

export const KINDS: readonly Kind[] = ['doorknob', 'bingo', 'slime'];

export function isKind(value: unknown): value is Kind {
  return KINDS.some((kind) => kind === value);
}

export function openDoorknob(puzzle: unknown): Doorknob {
  const { keys, house } = fieldsOf(puzzle, 'puzzle');
  return new Doorknob(given(keys, 'keys'), given(house, 'house'));
}

export function openBingo(puzzle: unknown): Bingo {
  const { calls, pattern } = fieldsOf(puzzle, 'puzzle');
  return new Bingo(given(calls, 'calls'), given(pattern ?? '', 'pattern'));
}

export function openSlime(puzzle: unknown): Slime {
  const { food, n } = fieldsOf(puzzle, 'puzzle');
  return new Slime(givenCells(food, 'food'), given(n, 'n'));
}

export const open: { [K in Kind]: (puzzle: unknown) => Opened<K> } = {
  doorknob: openDoorknob,
  bingo: openBingo,
  slime: openSlime,
};

export function givenAnswer(kind: Kind, answer: unknown): Given {
  return (kind === 'slime' ? givenCells : given)(answer, 'answer');
}

export function optionalAnswer(kind: Kind, answer: unknown): Given | undefined {
  return answer === undefined || answer === null ? undefined : givenAnswer(kind, answer);
}
