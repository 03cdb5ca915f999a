// The public verbs, over an instance that is already running.

import { bingoOdds, caseLimit, cases, type Day, dayOf, doorknobOutcomes, hole, kindNames } from '#wasm';
import { startBudget } from '../engine/budget';
import { guard, using } from '../engine/instance';
import { type AnswerOf, decode, type Kind, type WasmPuzzle, withPuzzle } from '../engine/puzzle';
import { asIntegers, flatten, integerOption, LAST_SEED, reject, requireObject, unflatten } from '../engine/values';
import type { Fairway, Hole, PlayVerbs, Round, Shared, Verbs } from './public';

/** A date's round never changes, whatever puzzles are added. */
const GOLFED_KINDS: Kind[] = ['doorknob', 'bingo', 'slime'];
const DEFAULT_CASES = 100;
const DEFAULT_OUTCOMES = 100;
const MAX_OUTCOMES = 1_000_000;

/** This fails to compile while the public interface lacks a kind that Rust has. */
type Complete = Pick<Fairway, Kind | 'link' | 'round'>;

/** For the kinds that have long lists of numbers, the same puzzle in the form that crosses into wasm quickest. */
const FLATTENERS: Partial<Record<Kind, (fields: Record<string, unknown>) => object>> = {
  bingo: ({ calls, pattern }) => ({ calls: asIntegers(calls) ?? calls, pattern }),
  slime: ({ food, n }) => ({ food: flatten(food) ?? food, n }),
};

function withInput<K extends Kind, R>(kind: K, puzzle: unknown, calls: (opened: WasmPuzzle<K>) => R): R {
  const fields = guard(() => requireObject(puzzle, 'puzzle'));
  return withPuzzle(kind, FLATTENERS[kind]?.(fields) ?? fields, calls);
}

function flatAnswer(kind: Kind, answer: unknown): unknown {
  return kind === 'slime' ? (flatten(answer) ?? answer) : answer;
}

function optionalAnswer<K extends Kind>(kind: K, opened: WasmPuzzle<K>, answer: unknown): AnswerOf<K> | undefined {
  return answer === undefined || answer === null ? undefined : opened.readAnswer(flatAnswer(kind, answer));
}

/** An answer with nothing in it is the board before the first move. */
function answerToDraw<K extends Kind>(kind: K, opened: WasmPuzzle<K>, answer: unknown): AnswerOf<K> | undefined {
  const isEmpty = typeof answer === 'string' ? !answer.trim() : Array.isArray(answer) && answer.length === 0;
  return isEmpty ? opened.blankAnswer() : optionalAnswer(kind, opened, answer);
}

function holeOf(kind: Kind, options: unknown): Hole<unknown> {
  const seed = integerOption(options, 'seed', LAST_SEED) ?? reject('options', 'seed', undefined);
  const { level } = requireObject(options, 'options');
  // Rust knows the levels. Here it is enough that the number reaches it unchanged.
  if (typeof level !== 'number' || level >>> 0 !== level) return reject('options', 'level', level);
  return unflatten(hole(kind, seed, level)) as Hole<unknown>;
}

function dayIn(date: unknown): Day {
  return typeof date === 'string' ? dayOf(date) : reject('options', 'date', date);
}

function dailyRound(date: unknown): Round {
  const day = dayIn(date);
  return { level: day.level, holes: GOLFED_KINDS.map((kind) => ({ kind, ...holeOf(kind, day) })) } as Round;
}

function dailyHidden(date: unknown): unknown {
  const day = dayIn(date);
  return { level: day.level, ...holeOf('hidden', day) };
}

function verbsOf(kind: Kind): PlayVerbs<unknown, unknown, unknown, unknown> {
  return {
    read(puzzle) {
      const reading = withInput(kind, puzzle, (opened) => opened.reading());
      return { ...reading, puzzle: unflatten(reading.puzzle) };
    },
    solve: (puzzle) => withInput(kind, puzzle, (opened) => opened.solve()),
    check: (puzzle, answer) => withInput(kind, puzzle, (opened) => opened.check(flatAnswer(kind, answer))),
    hole: (options) => guard(() => holeOf(kind, options)),
    svg: (puzzle, answer) =>
      using(
        () => withInput(kind, puzzle, (opened) => opened.board(answerToDraw(kind, opened, answer), undefined)),
        (board) => board.svg(),
      ),
  };
}

function casesOf(kind: Kind, options: unknown): unknown[] {
  const seed = integerOption(options, 'seed', LAST_SEED) ?? 1;
  const count = integerOption(options, 'count', caseLimit()) ?? DEFAULT_CASES;
  return cases(kind, seed, count);
}

function golfVerbsOf(kind: Kind): Pick<Verbs<unknown, unknown, unknown, unknown>, 'cases' | 'simpler'> {
  return {
    cases: (options) => guard(() => casesOf(kind, options)).map(unflatten),
    simpler: (puzzle) => withInput(kind, puzzle, (opened) => opened.simpler()).map(unflatten),
  };
}

function solveSlime(puzzle: unknown, options: unknown): unknown {
  const shareSpent = guard(() => startBudget(timeLimitIn(options)));
  return using(
    () => withInput('slime', puzzle, (opened) => opened.search()),
    (search) => {
      while (search.advance(shareSpent(search))) {
        // Each call does one slice of the work.
      }
      return unflatten(search.solution());
    },
  );
}

function hintOf(kind: Kind, puzzle: unknown, cells: unknown): unknown {
  const hint = withInput(kind, puzzle, (opened) => opened.hint(opened.readAnswer(flatAnswer(kind, cells)), undefined));
  if (!hint) return null;
  const { action, cell, code, params, message } = hint;
  return { action, cell, code, params, message };
}

function timeLimitIn(options: unknown): number | undefined {
  const limit = requireObject(options ?? {}, 'options').timeLimitMs ?? undefined;
  const isValid = limit === undefined || (typeof limit === 'number' && Number.isFinite(limit) && limit >= 0);
  return isValid ? limit : reject('options', 'timeLimitMs', limit);
}

/** The verbs that only some kinds have, and those that a kind does in its own way. */
const OWN_VERBS: Partial<Record<Kind, object>> = {
  doorknob: {
    ...golfVerbsOf('doorknob'),
    outcomes: (puzzle: unknown, options: unknown) =>
      guard(() =>
        doorknobOutcomes(
          requireObject(puzzle, 'puzzle'),
          integerOption(options, 'limit', MAX_OUTCOMES) ?? DEFAULT_OUTCOMES,
        ),
      ),
  },
  bingo: {
    ...golfVerbsOf('bingo'),
    odds: (puzzle: unknown) => guard(() => bingoOdds(requireObject(puzzle, 'puzzle'))),
  },
  slime: {
    ...golfVerbsOf('slime'),
    solve: solveSlime,
    hint: (puzzle: unknown, cells: unknown) => hintOf('slime', puzzle, cells),
  },
  hidden: {
    daily: (date: unknown) => guard(() => dailyHidden(date)),
    hint: (puzzle: unknown, cells: unknown) => hintOf('hidden', puzzle, cells),
  },
};

function encode(shared: unknown): string {
  const { kind: name, puzzle, answer } = requireObject(shared, 'puzzle');
  const kind = kindNames().find((known) => known === name) ?? reject('kind', 'kind', name);
  return withInput(kind, puzzle, (opened) => opened.link(optionalAnswer(kind, opened, answer)));
}

export function makeFairway(): Fairway {
  const kinds = kindNames().map((kind) => [kind, { ...verbsOf(kind), ...OWN_VERBS[kind] }]);
  const link: Fairway['link'] = {
    encode: (shared) => guard(() => encode(shared)),
    decode: (codeOrUrl) => unflatten(decode(codeOrUrl)) as Shared,
  };
  const round: Fairway['round'] = (date) => guard(() => dailyRound(date));
  return { ...Object.fromEntries(kinds), link, round } as Complete;
}
