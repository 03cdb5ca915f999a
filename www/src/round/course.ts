// What a round's code names: a day, a practice round, or the teaching boards.

import type { Day } from '#wasm';
import type { Kind, Texts } from '../engine/puzzle';
import { LAST_SEED } from '../engine/values';
import { holeDoc, LEVELS, newSeed, practiceCode, ROUND, roundOn } from '../game/holes';
import { isKind } from '../puzzles';
import { KEYS } from '../storage/keys';
import type { Change } from '../store/doc';

export type Course = ({ is: 'day'; date: string } & Day) | ({ is: 'practice' } & Day) | { is: 'lessons'; kind: Kind };

export interface Hole {
  kind: Kind;
  /** The key of its record. */
  key: string;
  doc: Change;
  /** A lesson has none, since it has no scorecard to show it on. */
  par?: number;
}

/**
 * The holes of a round, on every date. A day that was completed without hidden knobs stays complete: see
 * `Progress.requiredHoles`.
 */
export const ROUND_KINDS: Kind[] = ['hidden', 'doorknob', 'bingo', 'slime'];
/** A friend in the far east may be two dates ahead of one in the far west. */
export const DAYS_AHEAD = 2;

/** The teaching boards, whose captions are in `english.ts`. Saved work names each by its place in the list. */
const LESSONS: Record<Kind, Change[]> = {
  hidden: [
    { clues: 'e=2 x=2', knobs: '1', columns: '5-9' },
    { clues: 't=2 x=1 c=3', knobs: '2', columns: '5-9' },
    { clues: 'e=2 t=2 c=1 v=1', knobs: '2', columns: '5-10' },
  ],
  doorknob: [
    { keys: 'eu', house: '\n   D\n         D\n             D' },
    { keys: 't', house: '\n            D\n\n       D' },
    { keys: 'fh', house: '        D   D\n\n          D' },
  ],
  bingo: [
    { calls: 'G58 B12 N44 O70 I25' },
    { calls: 'N37 B7 N45 N32 O72 N39' },
    { calls: 'B3 I20 B9 B14 G50 B1 B7 O66' },
  ],
  slime: [
    { food: '(0,0) (3,3) (6,0)' },
    { food: '(1,0) (5,0) (1,6) (5,6)' },
    { food: '(0,0) (1,0) (5,3) (7,5) (5,6)', n: '3' },
  ],
};
/** The kind that is meant when the code or the key of a lesson names none. */
const DEFAULT_LESSON_KIND = 'slime';

export function codeOf(course: { is: 'day'; date: string } | Exclude<Course, { is: 'day' }>): string {
  if (course.is === 'day') return `${ROUND}.${course.date}`;
  if (course.is === 'practice') return practiceCode(course);
  return course.kind === DEFAULT_LESSON_KIND ? `${ROUND}.lessons` : `${ROUND}.lessons.${course.kind}`;
}

/** The attributes that name one of its holes in a tag, apart from `kind`. */
export function attributesOf(course: Course): Texts | undefined {
  if (course.is === 'lessons') return undefined;
  return course.is === 'day' ? { date: course.date } : { level: String(course.level), seed: String(course.seed) };
}

/** The hole that a code opens at, if it ends in one. */
export function kindIn(code: string): Kind | undefined {
  return ROUND_KINDS.find((kind) => code.endsWith(`.${kind}`));
}

/** Throws for a code that names no round, such as one with an impossible date. */
export function courseOf(code: string, today: string): Course {
  const kind = kindIn(code);
  const withoutKind = kind ? code.slice(0, -`.${kind}`.length) : code;
  const name = withoutKind.slice(`${ROUND}.`.length);
  if (name === 'lessons') return { is: 'lessons', kind: kind ?? DEFAULT_LESSON_KIND };
  const practice = name.match(/^practice\.(\d)\.(\d+)$/);
  const [level, seed] = practice?.slice(1).map(Number) ?? [];
  if (level && LEVELS.includes(level) && seed !== undefined && seed <= LAST_SEED)
    return { is: 'practice', level, seed };
  // Chat programs take the punctuation at the end of a sentence for part of the link.
  const date = name.replace(/[.,!?)]+$/, '') || today;
  return { is: 'day', date, ...roundOn(date) };
}

export function newPractice(level: number): Course {
  return { is: 'practice', level, seed: newSeed() };
}

/** The code of the round that a hole is in, from the parts of its record's key after `fairway`. */
export function codeOfHole([category, first = '', second]: string[]): string | undefined {
  if (category === 'round') return codeOf({ is: 'day', date: first });
  if (category === 'practice') return codeOf({ is: 'practice', level: Number(first), seed: Number(second) });
  if (category !== 'lesson') return undefined;
  return codeOf({ is: 'lessons', kind: isKind(second) ? second : DEFAULT_LESSON_KIND });
}

export function holesOf(course: Course): Hole[] {
  if (course.is === 'lessons') {
    const { kind } = course;
    return LESSONS[kind].map((doc, index) => ({
      kind,
      key: KEYS.lesson(index + 1, kind === DEFAULT_LESSON_KIND ? undefined : kind),
      doc,
    }));
  }
  return ROUND_KINDS.map((kind) => ({
    kind,
    key: course.is === 'day' ? KEYS.day(course.date, kind) : KEYS.practice(course.level, course.seed, kind),
    ...holeDoc(kind, course),
  }));
}
