// The public verbs, over an instance that is already running.

import {
  Bingo,
  type Board,
  Doorknob,
  type FlatPuzzle,
  type FlatSolution,
  type Given,
  mostCases,
  Slime,
  type SlimePuzzle,
} from '#wasm';
import { fieldsOf, option, pairUp } from './given';
import { guard, using } from './instance';
import { decode, encode, kindIn } from './link';
import {
  givenAnswer,
  type Opened,
  open,
  openBingo,
  openDoorknob,
  openSlime,
  optionalAnswer,
  type PuzzleOf,
} from './open';
import type { Fairway, Kind, Shared, SlimeSolution, Verbs } from './public';
import { paceOf, searchToEnd, timeLimitIn } from './search';

const MOST_OUTCOMES = 1_000_000;

export function plainPuzzle({ food, n }: FlatPuzzle): SlimePuzzle {
  return { food: pairUp(food), n };
}

export function plainSolution(solution: FlatSolution): SlimeSolution {
  return { ...solution, cells: pairUp(solution.cells) };
}

function on<K extends Kind, R>(kind: K, puzzle: unknown, calls: (opened: Opened<K>) => R): R {
  return using(() => open[kind](puzzle), calls);
}

function sharedVerbs<K extends Kind, Puzzle>(
  kind: K,
  plain: (puzzle: PuzzleOf<K>) => Puzzle,
  cases: (seed: number, count: number) => Puzzle[],
  board: (puzzle: unknown, answer?: Given) => Board,
): Omit<Verbs<unknown, Puzzle, unknown, never>, 'solve'> {
  return {
    read(puzzle) {
      const { value, notes } = on(kind, puzzle, (opened) => opened.read());
      return { puzzle: plain(value), notes };
    },
    check: (puzzle, answer) => on(kind, puzzle, (opened) => opened.check(givenAnswer(kind, answer))),
    cases: (options) =>
      guard(() => cases(option(options, 'seed', 2 ** 32 - 1) ?? 1, option(options, 'count', mostCases()) ?? 100)),
    svg: (puzzle, answer) =>
      using(
        () => board(puzzle, optionalAnswer(kind, answer)),
        (made) => made.svg(),
      ),
  };
}

function fixedBoard(openKind: (puzzle: unknown) => Doorknob | Bingo): (puzzle: unknown, answer?: Given) => Board {
  return (puzzle, answer) =>
    using(
      () => openKind(puzzle),
      (opened) => opened.board(answer),
    );
}

function slimeBoard(puzzle: unknown, answer?: Given): Board {
  return using(
    () => openSlime(puzzle),
    (opened) =>
      Slime.board(
        opened.read().value.food,
        answer === undefined ? searchToEnd(opened, paceOf(undefined)).cells : opened.readAnswer(answer).value,
        [],
      ),
  );
}

export const fairway: Fairway = {
  doorknob: {
    ...sharedVerbs('doorknob', (puzzle) => puzzle, Doorknob.cases, fixedBoard(openDoorknob)),
    solve: (puzzle) => on('doorknob', puzzle, (opened) => opened.solve()),
    outcomes: (puzzle, options) =>
      using(
        () => openDoorknob(puzzle),
        (opened) => opened.outcomes(option(options, 'limit', MOST_OUTCOMES) ?? 100),
      ),
  },
  bingo: {
    ...sharedVerbs('bingo', (puzzle) => puzzle, Bingo.cases, fixedBoard(openBingo)),
    solve: (puzzle) => on('bingo', puzzle, (opened) => opened.solve()),
    odds: (puzzle) =>
      using(
        () => openBingo(puzzle),
        (opened) => opened.odds(),
      ),
  },
  slime: {
    ...sharedVerbs('slime', plainPuzzle, Slime.cases, slimeBoard),
    solve(puzzle, options) {
      const pace = guard(() => paceOf(timeLimitIn(options)));
      return plainSolution(
        using(
          () => openSlime(puzzle),
          (opened) => searchToEnd(opened, pace),
        ),
      );
    },
  },
  link: {
    encode: (shared) =>
      guard(() => {
        const { kind, puzzle, answer } = fieldsOf(shared, 'puzzle');
        return encode(kindIn(kind), () => open[kindIn(kind)](puzzle), answer);
      }),
    decode(codeOrUrl) {
      const flat = decode(codeOrUrl);
      const { answer, ...shared } =
        flat.kind === 'slime'
          ? { ...flat, puzzle: plainPuzzle(flat.puzzle), answer: flat.answer && pairUp(flat.answer) }
          : flat;
      return (answer ? { ...shared, answer } : shared) as Shared;
    },
  },
};
