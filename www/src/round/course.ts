// What a round's code names: a day, a practice round, or the teaching boards.

import type { Day } from '#wasm';
import { LAST_SEED } from '../engine/given';
import { type Kind, withDocument } from '../engine/puzzle';
import { holeDoc, roundOn } from '../game/holes';
import { KEYS } from '../storage/keys';
import type { Change } from '../store/doc';

export type Course = ({ is: 'day'; date: string } & Day) | ({ is: 'practice' } & Day) | { is: 'lessons' };

export interface Hole {
  kind: Kind;
  /** The key of its record. */
  key: string;
  doc: Change;
  par: number;
}

/** The code of today's round, and the start of every other round's. */
export const ROUND = 'round';
/** The holes of a round. They are named here, so that a new puzzle changes no past day and no streak. */
export const ROUND_KINDS: Kind[] = ['doorknob', 'bingo', 'slime'];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** A friend in the far east may be two dates ahead of one in the far west. */
export const DAYS_AHEAD = 2;

/** Diagonals are free; fork in empty space; leave an oat out. Saved work names them by their places. */
const LESSONS: Change[] = [
  { food: '(0,0) (3,3) (6,0)' },
  { food: '(1,0) (5,0) (1,6) (5,6)' },
  { food: '(0,0) (1,0) (5,3) (7,5) (5,6)', n: '3' },
];

export function codeOf(course: { is: 'day'; date: string } | Exclude<Course, { is: 'day' }>): string {
  if (course.is === 'day') return `${ROUND}.${course.date}`;
  return course.is === 'lessons' ? `${ROUND}.lessons` : `${ROUND}.practice.${course.level}.${course.seed}`;
}

/** It throws for a code that names nothing, as for a date that there is not. */
export function courseOf(code: string, today: string): Course {
  const name = code.slice(ROUND.length + 1);
  if (name === 'lessons') return { is: 'lessons' };
  const [level, seed] =
    name
      .match(/^practice\.(\d)\.(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (level && LEVELS.includes(level) && seed !== undefined && seed <= LAST_SEED)
    return { is: 'practice', level, seed };
  // Chat programs take a sentence's last mark for part of the link.
  const date = name.replace(/[.,!?)]+$/, '') || today;
  return { is: 'day', date, ...roundOn(date) };
}

export function newPractice(level: number): Course {
  return { is: 'practice', level, seed: Math.floor(Math.random() * (LAST_SEED + 1)) };
}

/** The code of the round that a hole is in, from the parts of its record's key after `fairway`. */
export function codeOfHole([sort, first = '', second]: string[]): string | undefined {
  if (sort === 'round') return codeOf({ is: 'day', date: first });
  if (sort === 'practice') return codeOf({ is: 'practice', level: Number(first), seed: Number(second) });
  return sort === 'lesson' ? codeOf({ is: 'lessons' }) : undefined;
}

export function holesOf(course: Course): Hole[] {
  if (course.is === 'lessons') {
    return LESSONS.map((doc, index) => ({
      kind: 'slime',
      key: KEYS.lesson(index + 1),
      doc,
      par: withDocument('slime', doc, (opened) => opened.solve().cells.length / 2),
    }));
  }
  return ROUND_KINDS.map((kind) => ({
    kind,
    key: course.is === 'day' ? KEYS.day(course.date, kind) : KEYS.practice(course.level, course.seed, kind),
    ...holeDoc(kind, course),
  }));
}
