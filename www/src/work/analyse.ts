// From a document to its solution and verdict. It needs no DOM, so either thread can run it.

import { type Note, type Refusal, Slime, type Verdict } from '#wasm';
import { isInputError, using } from '../api/instance';
import { type AnswerOf, givenAnswer, type Opened, open, type PuzzleOf, type SolutionOf } from '../api/open';
import type { InputError, Kind } from '../api/public';
import { type Doc, PUZZLE_FIELDS } from '../state/doc';

export interface Solved<K extends Kind> {
  puzzle: PuzzleOf<K>;
  solution: SolutionOf<K>;
}

export interface Judged<K extends Kind> {
  answer: AnswerOf<K>;
  verdict: Verdict;
}

/** An `InputError` as plain data, which survives the trip from a worker; or a crash, which has no field. */
export type Failure =
  | (Refusal & Pick<InputError, 'message' | 'line' | 'column' | 'length'>)
  | { field?: undefined; code: 'crashed'; message: string };

export interface Request<K extends Kind> {
  kind: K;
  doc: Doc;
  solve: boolean;
  judge: boolean;
}

export interface Analysis<K extends Kind> {
  solved?: Solved<K>;
  judged?: Judged<K>;
  failure?: Failure;
}

/** About 3,000 foods. */
const HEAVY_CHARACTERS = 30_000;

export function toFailure(error: unknown): Failure {
  if (isInputError(error)) return { ...error, message: error.message };
  return { code: 'crashed', message: String(error) };
}

/** Whether a request may outlast a frame: by the length of its text, or by food so far apart that the network is long. */
export function isHeavy<K extends Kind>({ kind, doc, solve, judge }: Request<K>): boolean {
  const characters = PUZZLE_FIELDS[kind].reduce((sum, name) => sum + doc[name].length, judge ? doc.answer.length : 0);
  return (solve || judge) && (characters > HEAVY_CHARACTERS || (solve && /\d{5}|\de/i.test(doc.food)));
}

export function analyse<K extends Kind>(request: Request<K>): Analysis<K> {
  const first = attempt(request);
  // A trap has left a fresh instance behind, which may well succeed.
  return first.failure?.code === 'crashed' ? attempt(request) : first;
}

function attempt<K extends Kind>({ kind, doc, solve, judge }: Request<K>): Analysis<K> {
  const analysis: Analysis<K> = {};
  if (!solve && !judge) return analysis;
  try {
    using(
      () => openDoc(kind, doc),
      (opened) => {
        if (solve) analysis.solved = { puzzle: opened.read().value, solution: opened.solve() };
        if (judge) analysis.judged = judgeAnswer(kind, opened, doc);
      },
    );
  } catch (error) {
    analysis.failure = toFailure(error);
  }
  return analysis;
}

export function openDoc<K extends Kind>(kind: K, doc: Doc): Opened<K> {
  const isAll = kind === 'slime' && !doc.n.trim();
  const opened = open[kind](isAll ? { ...doc, n: 0 } : doc);
  if (isAll && opened instanceof Slime) opened.wantAll();
  return opened;
}

function judgeAnswer<K extends Kind>(kind: K, opened: Opened<K>, doc: Doc): Judged<K> {
  // An answer that is not yet begun is the cold house, an empty card, or no cells.
  const unbegun = { doorknob: doc.house, bingo: '0 '.repeat(25), slime: '' }[kind];
  const answer = givenAnswer(kind, doc.answer.trim() ? doc.answer : unbegun);
  return { answer: opened.readAnswer(answer).value, verdict: opened.check(answer) };
}

/** The notes about one field, from the puzzle or from the answer. */
export function notesOn<K extends Kind>(field: string, { solved, judged }: Analysis<K>): Note[] {
  const notes = field === 'answer' ? judged?.verdict.notes : solved?.solution.notes;
  return notes?.filter((note) => note.field === field) ?? [];
}
