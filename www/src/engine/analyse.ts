// From a document to its solution and verdict. It needs no DOM, so either thread can run it.

import { indexOfPlace, type Search, type Verdict } from '#wasm';
import { type ErrorReport, reportOf } from './errors';
import { guard, using, withRetry } from './instance';
import {
  type AnswerOf,
  type Kind,
  type PuzzleOf,
  type SolutionOf,
  type Texts,
  type WasmPuzzle,
  withDocument,
} from './puzzle';

export interface Request<K extends Kind> {
  kind: K;
  /** The puzzle's fields, and `answer` if it is to be judged. */
  doc: Texts;
  solve: boolean;
  judge: boolean;
}

/** The best solution so far. */
export interface Found<K extends Kind> {
  solution: SolutionOf<K>;
  /** What a search tries to lower. */
  size: number;
  /** No solution's size is under this. A search tries to raise it. */
  lowerBound: number;
  /** Whether no search can do better. */
  isFinal: boolean;
}

export interface Solved<K extends Kind> extends Found<K> {
  puzzle: PuzzleOf<K>;
  /** The answer that a player starts from. */
  blank: AnswerOf<K>;
}

export interface Judged<K extends Kind> {
  answer: AnswerOf<K>;
  verdict: Verdict;
  /** Whether the player has written anything yet. */
  isBegun: boolean;
}

/** A puzzle may be solved although its answer is refused. */
export interface Analysis<K extends Kind> {
  solved?: Solved<K>;
  judged?: Judged<K>;
  error?: ErrorReport;
}

/** One limit for each stage, on a size that is known before the stage runs and that decides how long it takes. */
interface Limits {
  /** The length of the text to read. */
  characters: number;
  /** The total length of the lists in the puzzle to solve. */
  items: number;
  /** The size of the solution to lay out. */
  size: number;
}

const ONE_FRAME: Limits = { characters: 30_000, items: 6000, size: 40_000 };
const NO_LIMIT: Limits = { characters: Infinity, items: Infinity, size: Infinity };

export function analyse<K extends Kind>(request: Request<K>): Analysis<K> {
  return analyseWithin(NO_LIMIT, request) ?? {};
}

/** The analysis, or `undefined` as soon as it is plain that it would outlast a frame. */
export function analyseIfQuick<K extends Kind>(request: Request<K>): Analysis<K> | undefined {
  return analyseWithin(ONE_FRAME, request);
}

export function foundBy<K extends Kind>(search: Search): Found<K> {
  return {
    solution: search.solution(),
    size: search.size(),
    lowerBound: search.lowerBound(),
    isFinal: search.isFinal(),
  };
}

function analyseWithin<K extends Kind>(limits: Limits, request: Request<K>): Analysis<K> | undefined {
  const { kind, doc, solve, judge } = request;
  const analysis: Analysis<K> = {};
  if (!solve && !judge) return analysis;
  if (totalLength(Object.values(doc)) > limits.characters) return undefined;
  const run = (opened: WasmPuzzle<K>): Analysis<K> | undefined => {
    if (solve) analysis.solved = solveWithin(limits, opened);
    if (solve && !analysis.solved) return undefined;
    if (judge) analysis.judged = judgeText(opened, doc.answer ?? '');
    return analysis;
  };
  try {
    return withRetry(() => withDocument(kind, doc, run));
  } catch (error) {
    return { ...analysis, error: withStart(reportOf(error), doc) };
  }
}

function solveWithin<K extends Kind>(limits: Limits, opened: WasmPuzzle<K>): Solved<K> | undefined {
  const { puzzle } = opened.reading();
  if (totalLength(Object.values(puzzle)) > limits.items) return undefined;
  const found = using(
    () => opened.search(),
    (search) => (search.size() <= limits.size ? foundBy<K>(search) : undefined),
  );
  return found && { ...found, puzzle, blank: opened.blankAnswer() };
}

function judgeText<K extends Kind>(opened: WasmPuzzle<K>, text: string): Judged<K> {
  const isBegun = /\S/.test(text);
  const given = isBegun ? text : opened.blankAnswer();
  return { answer: opened.readAnswer(given), verdict: opened.check(given), isBegun };
}

/** Adds `start` to an error: its line and column, as an index into its field's text. */
function withStart(error: ErrorReport, doc: Texts): ErrorReport {
  const { field, line, column } = error;
  if (!field || !line || !column) return error;
  return { ...error, start: guard(() => indexOfPlace(doc[field] ?? '', line, column)) };
}

/** A value that is neither text nor a list counts as nothing. */
function totalLength(values: unknown[]): number {
  return values.reduce<number>((sum, value) => sum + (Object(value).length ?? 0), 0);
}
