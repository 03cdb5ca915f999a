// A puzzle of any kind in wasm memory, with the types that belong to its kind.

import {
  type Board,
  checkTextSize,
  decodeLink,
  type Fault,
  type Hint,
  type Kinds,
  type Note,
  Puzzle,
  type RunEnding,
  type RunVerdict,
  type Search,
  type Shrinker,
  type Verdict,
} from '#wasm';
import { guard, using } from './instance';
import { reject } from './values';

export type Kind = keyof Kinds;
export type PuzzleOf<K extends Kind> = Kinds[K]['puzzle'];
export type AnswerOf<K extends Kind> = Kinds[K]['answer'];
export type SolutionOf<K extends Kind> = Kinds[K]['solution'];

/** Text by the name of its field. */
export type Texts = Readonly<Record<string, string>>;

/** `crates/core/src/run.rs` documents this. */
export interface JudgedRun<K extends Kind> {
  verdict: RunVerdict;
  answer: AnswerOf<K> | undefined;
  faults: Fault[];
  refusal: Error | undefined;
  isOfValue: boolean;
}

/** `crates/wasm/src/puzzle.rs` documents these verbs. */
export interface WasmPuzzle<K extends Kind> {
  reading(): { puzzle: PuzzleOf<K>; notes: Note[] };
  print(): Texts;
  notation(): string;
  lines(): string;
  keepsPromises(): boolean;
  simpler(): PuzzleOf<K>[];
  shrinker(mostRuns: number, mostMs: number): Shrinker;
  solve(): SolutionOf<K>;
  search(): Search;
  blankAnswer(): AnswerOf<K>;
  readAnswer(given: unknown): AnswerOf<K>;
  printAnswer(answer: AnswerOf<K>): string;
  check(given: unknown): Verdict;
  judgeRun(ending: RunEnding, printed: string, value?: string, allowsError?: boolean): JudgedRun<K>;
  judgeOutput(printed: string, line: number, column: number): JudgedRun<K>;
  board(answer: AnswerOf<K> | undefined, ours: AnswerOf<K> | undefined): Board;
  link(answer: AnswerOf<K> | undefined): string;
  par(): number | undefined;
  completed(answer: AnswerOf<K>): AnswerOf<K> | undefined;
  hint(answer: AnswerOf<K>, ours: AnswerOf<K> | undefined): Hint | undefined;
}

/** Reads a puzzle in the form that the API takes, uses it and frees it. */
export function withPuzzle<K extends Kind, R>(kind: K, fields: unknown, calls: (opened: WasmPuzzle<K>) => R): R {
  return using(() => new Puzzle(kind, fields, false), calls);
}

/** The same for the text of the page's fields, some of which may be left blank. */
export function withDocument<K extends Kind, R>(kind: K, doc: object, calls: (opened: WasmPuzzle<K>) => R): R {
  return using(() => new Puzzle(kind, doc, true), calls);
}

export function printPuzzle<K extends Kind>(kind: K, puzzle: PuzzleOf<K>): Texts {
  return withPuzzle(kind, puzzle, (opened) => opened.print());
}

export function printAnswer<K extends Kind>(kind: K, puzzle: PuzzleOf<K>, answer: AnswerOf<K>): string {
  return withPuzzle(kind, puzzle, (opened) => opened.printAnswer(answer));
}

export interface Linked<K extends Kind> {
  kind: K;
  puzzle: PuzzleOf<K>;
  answer?: AnswerOf<K>;
}

export function decode(codeOrUrl: unknown): Linked<Kind> {
  const text = codeOrUrl instanceof URL ? codeOrUrl.href : codeOrUrl;
  return guard(() => {
    if (typeof text !== 'string') return reject('code', 'code', text);
    checkTextSize('code', text.length);
    return decodeLink(text);
  });
}
