// Asks the judge how near a text is to a right answer, and counts the work that this takes.

import type { Verdict } from '#wasm';
import { isInputError } from '../../engine/errors';
import { type Kind, type PuzzleOf, printPuzzle, withPuzzle } from '../../engine/puzzle';

export interface Grade {
  /** 0 for a right answer, more for more cells at fault, and infinite for an unreadable one. */
  distance: number;
  /** Whether it holds too little, so that more lines may mend it, or too much, so that they cannot. */
  size?: 'short' | 'long' | undefined;
}

/** Something missing outweighs any number of cells at fault. */
const MISSING = 1e7;
/** A check takes about as long as reading this many characters more. */
const CHECK_COST = 300;
/** The share of that time which a repeated check takes. */
const RECALL_COST = 0.1;
/** A longer text is not read to decide on a cut, and passes for unreadable. */
const LONGEST_TEXT = 50_000;
/** A terminal's colours, and a picture's empty cells. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escapes start with this one
const UNMARKED = /\x1b\[[\d;]*m|[\s.]+/g;

export class Judge<K extends Kind = Kind> {
  readonly count: number;
  /** In checks of a short text. */
  work = 0;
  readonly #kind: K;
  readonly #puzzles: PuzzleOf<K>[];
  readonly #grades: Map<string, Grade>[];

  constructor(kind: K, puzzles: PuzzleOf<K>[]) {
    this.count = puzzles.length;
    this.#kind = kind;
    this.#puzzles = puzzles;
    this.#grades = puzzles.map(() => new Map());
  }

  grade(index: number, text: string): Grade {
    const grades = this.#grades[index];
    const known = grades && text.length <= LONGEST_TEXT ? grades.get(text) : { distance: Infinity };
    this.work += (known ? RECALL_COST : 1) * (1 + text.length / CHECK_COST);
    if (known) return known;
    const grade = this.#check(index, text);
    grades?.set(text, grade);
    return grade;
  }

  isRight(index: number, text: string): boolean {
    return this.grade(index, text).distance === 0;
  }

  /** How many lines an answer has as we print it, if it has a fixed number. */
  height(): number {
    return withPuzzle(this.#kind, this.#puzzles[0], (it) => it.printAnswer(it.blankAnswer())).split('\n').length;
  }

  /** Whether two cases have their longest field in common, so that a wrong answer to one may well fit the other. */
  areAlike(first: number, second: number): boolean {
    const [a, b] = [first, second].map((index) => {
      const fields = Object.values(printPuzzle(this.#kind, this.#puzzles[index] as PuzzleOf<K>));
      return fields.sort((x, y) => y.length - x.length)[0];
    });
    return a === b;
  }

  #check(index: number, text: string): Grade {
    const puzzle = this.#puzzles[index] as PuzzleOf<K>;
    try {
      const grade = gradeOf(withPuzzle(this.#kind, puzzle, (opened) => opened.check(text)));
      // For N = 0 the judge takes any rows of food, even those of the next picture.
      const size = grade.distance === 0 && 'n' in puzzle && puzzle.n === 0 ? pictureSize(puzzle, text) : undefined;
      return size ? { distance: 1, size } : grade;
    } catch (error) {
      if (!isInputError(error)) throw error;
      if (error.code === 'past-last-row') return { distance: Infinity, size: 'long' };
      return { distance: Infinity, size: 'n' in puzzle ? pictureSize(puzzle, text) : undefined };
    }
  }
}

/** Counts the food in a slime picture, as the judge cannot place the top of one, or one and a half. */
function pictureSize({ food, n }: PuzzleOf<'slime'>, text: string): Grade['size'] {
  const marks = text.replace(UNMARKED, '');
  if (!/^[ox]+$/i.test(marks)) return undefined;
  const [drawn, eaten] = [marks.replace(/x/gi, '').length, marks.replace(/[^O]/g, '').length];
  if (drawn > food.length || eaten > n) return 'long';
  return drawn < food.length && (eaten < n || n === 0) ? 'short' : undefined;
}

function gradeOf({ faults }: Verdict): Grade {
  const grade: Grade = { distance: 0 };
  for (const fault of faults) {
    const lacking = fault.code === 'food-count' ? fault.params.wanted - fault.params.found : 0;
    grade.distance += lacking ? MISSING * Math.abs(lacking) : 1 + fault.cells.length;
    // A stray cell that touches the rest more likely belongs to it than one that does not.
    if (fault.rule === 'disconnected') grade.distance += 1;
    if (lacking < 0 || fault.rule === 'repeated-cell') grade.size = 'long';
    else if (lacking > 0) grade.size ??= 'short';
  }
  return grade;
}
