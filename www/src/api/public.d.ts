import type {
  Advice,
  BingoPuzzle,
  BingoSolution,
  Cell,
  DoorknobPuzzle,
  DoorknobSolution,
  FlatSolution,
  HiddenPuzzle,
  HiddenSolution,
  Note,
  Odds,
  Outcomes,
  Refusal,
  SlimePuzzle,
  Verdict,
} from '#wasm';

export type {
  BingoPuzzle,
  BingoSolution,
  Breach,
  Cell,
  DoorknobPuzzle,
  DoorknobSolution,
  Fault,
  Field,
  HiddenPuzzle,
  HiddenSolution,
  Note,
  Odds,
  Outcomes,
  Problem,
  Refusal,
  Remark,
  Rule,
  SlimePuzzle,
  Verdict,
} from '#wasm';

export type Kind = 'doorknob' | 'bingo' | 'slime' | 'hidden';

/** Lines of text, or a list of rows. */
export type HouseInput = string | readonly string[];
/** Text, or five lists of five. The centre may be `0`, `-1`, `null`, `[]` or `'FREE'`. */
export type CardInput = string | readonly (readonly unknown[])[] | readonly number[];
/** Text, pairs, or `{ x, y }` objects. */
export type CellsInput = string | readonly (readonly number[] | { x: number; y: number })[];

export interface DoorknobInput {
  keys: string;
  house: HouseInput;
}

export interface BingoInput {
  calls: string | readonly (number | string | readonly (number | string)[])[];
  pattern?: string | readonly string[] | undefined;
}

export interface SlimeInput {
  food: CellsInput;
  n: number | string;
}

export interface HiddenInput {
  /** The distance that each key shows. */
  clues: string | Readonly<Record<string, number>>;
  knobs: number | string;
  /** The first and the last column that may hold a knob. */
  columns: string | readonly number[];
}

/** Text, or pairs of a row and a column. */
export type KnobsInput = string | readonly (readonly number[])[];

export interface SlimeSolution extends Omit<FlatSolution, 'cells'> {
  cells: Cell[];
}

/** What every call throws for bad input. */
export type InputError = Error &
  Refusal & {
    name: 'InputError';
    /** For text: from 1, with `column` and `length` in UTF-16 units. */
    line?: number;
    column?: number;
    length?: number;
    /** For a list of plain values: the item, from 0. */
    index?: number;
  };

/** A small puzzle for a person to play. */
export interface Hole<Puzzle> {
  puzzle: Puzzle;
  /** The knobs that burn or are hidden, the numbers in the winning shape, or the cells of a smallest network. */
  par: number;
}

/** A day's holes of the three golfed puzzles. `hidden.daily` gives the fourth. */
export interface Round {
  /** 1 on Monday, and 7 on Sunday. */
  level: number;
  holes: [
    Hole<DoorknobPuzzle> & { kind: 'doorknob' },
    Hole<BingoPuzzle> & { kind: 'bingo' },
    Hole<SlimePuzzle> & { kind: 'slime' },
  ];
}

/** One move towards a smallest network, and the reason for it. */
export type SlimeHint = { action: 'add' | 'remove'; cell: Cell; message: string } & Extract<
  Advice,
  { code: 'take-oat' | 'fork-here' | 'towards-oat' | 'towards-fork' | 'close-gap' | 'leave-oat' | 'wasted-cell' }
>;

/** One knob to place or to take off, and the reason for it. */
export type HiddenHint = { action: 'add' | 'remove'; cell: Cell; message: string } & Extract<
  Advice,
  {
    code:
      | 'only-spot'
      | 'last-knob'
      | 'budget'
      | 'every-case'
      | 'breaks-clue'
      | 'spare-knob'
      | 'no-knob-left'
      | 'over-budget'
      | 'dead-end';
  }
>;

/** The verbs that every puzzle has. */
export interface PlayVerbs<Input, Puzzle, Answer, Solution> {
  /** The puzzle in clean form. */
  read(puzzle: Input): { puzzle: Puzzle; notes: Note[] };
  solve(puzzle: Input): Solution;
  /** Judges any answer by the rules. */
  check(puzzle: Input, answer: Answer): Verdict;
  /** The hole for an unsigned 32-bit seed and a level from 1 to 7. It is the same in every release. */
  hole(options: { seed: number; level: number }): Hole<Puzzle>;
  /** The board as an SVG document, with this answer or our own. */
  svg(puzzle: Input, answer?: Answer): string;
}

/** The verbs of a puzzle that is also golfed. */
export interface Verbs<Input, Puzzle, Answer, Solution> extends PlayVerbs<Input, Puzzle, Answer, Solution> {
  /** Puzzles for testing a program, small and tricky first. The defaults are seed 1 and 100 cases. */
  cases(options?: { seed?: number; count?: number }): Puzzle[];
  /**
   * Strictly simpler puzzles, boldest first, each within the challenge's promises. To shrink a failure, take the first
   * that still fails, until none does.
   */
  simpler(puzzle: Input): Puzzle[];
}

export interface Doorknob extends Verbs<DoorknobInput, DoorknobPuzzle, HouseInput, DoorknobSolution> {
  /** The ways in which the ties can fall. The limit, 100 by default, bounds only the list of houses. */
  outcomes(puzzle: DoorknobInput, options?: { limit?: number }): Outcomes;
}

export interface Bingo extends Verbs<BingoInput, BingoPuzzle, CardInput, BingoSolution> {
  odds(puzzle: BingoInput): Odds;
}

export interface Slime extends Verbs<SlimeInput, SlimePuzzle, CellsInput, SlimeSolution> {
  /**
   * Looks for the fewest cells. A limit of 0 gives the first valid network; another gives the best by then, or sooner
   * if it is proven. With none the work is fixed, so a puzzle gives the same network everywhere.
   */
  solve(puzzle: SlimeInput, options?: { timeLimitMs?: number | undefined }): SlimeSolution;
  /**
   * The next move from these cells, or `null` if they are a smallest network. It says `remove` only if no smallest
   * network holds them all. More than 10 foods, or food that does not fit in 16x16, is an `InputError`.
   */
  hint(puzzle: SlimeInput, cells: CellsInput): SlimeHint | null;
}

/** `solve` and `hint` refuse clues that have no answer, or more than one. */
export interface Hidden extends PlayVerbs<HiddenInput, HiddenPuzzle, KnobsInput, HiddenSolution> {
  /** The hole for a date, given as `YYYY-MM-DD`. It is the same in every release. */
  daily(date: string): Hole<HiddenPuzzle> & { level: number };
  /** The next move from these knobs, or `null` if they are right. Wrong knobs come off first. */
  hint(puzzle: HiddenInput, cells: KnobsInput): HiddenHint | null;
}

/** What a link holds. */
export type Shared =
  | { kind: 'doorknob'; puzzle: DoorknobPuzzle; answer?: string[] }
  | { kind: 'bingo'; puzzle: BingoPuzzle; answer?: number[][] }
  | { kind: 'slime'; puzzle: SlimePuzzle; answer?: Cell[] }
  | { kind: 'hidden'; puzzle: HiddenPuzzle; answer?: Cell[] };

export type SharedInput =
  | { kind: 'doorknob'; puzzle: DoorknobInput; answer?: HouseInput | undefined }
  | { kind: 'bingo'; puzzle: BingoInput; answer?: CardInput | undefined }
  | { kind: 'slime'; puzzle: SlimeInput; answer?: CellsInput | undefined }
  | { kind: 'hidden'; puzzle: HiddenInput; answer?: KnobsInput | undefined };

export interface Link {
  /** A code of letters and digits, to go after `#`. The answer may be wrong. */
  encode(shared: SharedInput): string;
  /** Ignores punctuation and parameters after the code. A cut or changed code is an `InputError`. */
  decode(codeOrUrl: string): Shared;
}

export interface Fairway {
  doorknob: Doorknob;
  bingo: Bingo;
  slime: Slime;
  hidden: Hidden;
  link: Link;
  /** The round for a date, given as `YYYY-MM-DD`. It is the same in every release. */
  round(date: string): Round;
}

/** Loads the WebAssembly module, once. Every call after that is synchronous. */
export function load(): Promise<Fairway>;
