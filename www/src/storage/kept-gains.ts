// What longer searches have gained, in one record for each puzzle.

import type { Solved } from '../engine/analyse';
import { ifReadable } from '../engine/errors';
import { type AnswerOf, decode, type Kind, withPuzzle } from '../engine/puzzle';
import { PUZZLES } from '../puzzles';
import type { Gains } from '../store/solutions';
import { KEYS } from './keys';
import type { Storage } from './storage';

/** None for a puzzle that has no search. */
export function keptGains<K extends Kind>(storage: Storage, kind: K): Gains<K> | undefined {
  const { board, solver } = PUZZLES[kind];
  const search = solver?.search;
  if (!search) return undefined;
  const keyOf = ({ puzzle }: Solved<K>): string => KEYS.search(kind, search.idOf(puzzle));
  return {
    keep(solved) {
      const code = withPuzzle(kind, solved.puzzle, (opened) => opened.link(board.answerIn(solved.solution)));
      storage.record(keyOf(solved)).set({ code, size: String(solved.size), floor: String(solved.lowerBound) });
    },
    recall(first) {
      const { code, floor } = storage.read(keyOf(first));
      if (!code) return undefined;
      // A record may hold anything, so its answer is judged first.
      return ifReadable(() => {
        const answer = decode(code).answer as AnswerOf<K>;
        const isRight = withPuzzle(kind, first.puzzle, (opened) => opened.check(answer).ok);
        return isRight ? search.improved(first, answer, Number(floor) || 0) : undefined;
      });
    },
  };
}
