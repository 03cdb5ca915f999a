// What the round says, in English.

import type { Finish } from '../game/score';
import type { Translation } from '../puzzles/languages';
import { grammarOf } from '../words/grammar';
import type { Course } from './course';
import { calendarOf } from './dates';
import type { DayState } from './progress';

const { count } = grammarOf('en-GB');
const { day, month, weekdays } = calendarOf('en-GB');
const STATES = {
  new: 'not played',
  begun: 'begun',
  played: 'a hole finished',
  finished: 'finished',
  par: 'all at par',
};

function mark({ strokes, par, gaveUp }: Finish): string {
  if (gaveUp) return 'gave up';
  return strokes > par ? `+${strokes - par}` : 'par';
}

const learn = (name: string): string => `Learn ${name.toLowerCase()}`;

export const english = {
  title(course: Course, puzzleWords: Translation['puzzleWords']): string {
    if (course.is === 'lessons') return learn(puzzleWords[course.kind].name);
    return `${course.is === 'day' ? day(course.date) : 'Practice'} · level ${course.level} of 7`;
  },
  holes: 'Holes',
  mark,
  next: 'Next',
  toScore: 'Score',
  toRound: 'Play',

  newHere: 'New here?',
  hardDay: 'This is a hard day.',
  offer: (name: string): string => `Three tiny boards teach ${name.toLowerCase()}.`,
  acceptOffer: 'Show me',
  easyPractice: 'Easy practice first',
  declineOffer: 'No, thanks',
  lessons: {
    hidden: [
      {
        name: 'Steps',
        caption: 'One knob is 2 steps from both keys. Steps go along rows and columns, so a diagonal is two.',
      },
      {
        name: 'Clear',
        caption: 'No knob is nearer than a number says. Press each number twice. Two keys are left with one cell each.',
      },
      {
        name: 'Count',
        caption:
          'Keys E and C share no cell, so they take both knobs. T and V must share those. Drag with Maybe to see where.',
      },
    ],
    doorknob: [
      { name: 'Nearest', caption: 'Two keys were pressed, and each lights the knob that is nearest to it.' },
      { name: 'Steps', caption: 'Count steps along rows and columns. A diagonal is two steps.' },
      { name: 'Ties', caption: 'In a tie any nearest knob will do. Here one can serve both keys, which is par.' },
    ],
    bingo: [
      { name: 'Row', caption: 'A row needs a call under each letter. The middle one needs no N: its centre is free.' },
      { name: 'Column', caption: 'A column wins too. Under N, the free centre leaves only four squares.' },
      { name: 'Soonest', caption: 'The calls come in order. A row or a column: which is full first?' },
    ],
    slime: [
      { name: 'Diagonals', caption: 'Diagonals are free: a step across a corner takes one cell, like any other.' },
      { name: 'Fork', caption: 'Oat to oat takes at least 13 cells. Fork in empty space, and 11 are enough.' },
      { name: 'Leave out', caption: 'You need only some of the oats. The closest two are not always among them.' },
    ],
  },

  playToday: 'Play today’s round',
  newRound: 'A new round is out. This one is kept.',
  noSuchRound: 'This link names no round. A day’s link ends in its date, like #round.2027-03-01.',
  notOutYet: (date: string): string => `The round for ${day(date)} is not out yet.`,

  scorecard: 'Scorecard',
  columns: ['Hole', 'Par', 'Score', 'Hints'],
  gaveUp: 'gave up',
  holesLeft: (holes: number): string => `${count(holes, 'hole')} to play`,
  total(over: number | undefined, givenUp: number): string {
    const standing = over ? `${over} over par` : 'level with par';
    if (!givenUp) return `Finished: ${standing}`;
    return `Finished: ${count(givenUp, 'hole')} given up${over === undefined ? '' : `, and ${standing} on the rest`}`;
  },
  streak: (days: number): string =>
    days ? `Streak: ${count(days, 'day')}` : 'Finish any hole today to start a streak.',
  share: 'Share',
  shared: 'Your score',
  sharedTitle: (course: Course): string =>
    `Fairway ${course.is === 'day' ? course.date : 'practice'}${course.is === 'lessons' ? '' : `, level ${course.level}`}`,
  sharedScore: (result: Finish | undefined): string =>
    result ? mark(result) + (result.hints ? `, ${count(result.hints, 'hint')}` : '') : 'not played yet',

  onPaper: 'On paper',
  print: 'Print the round',
  withAnswers: 'With answers',
  answers: 'answers',

  more: 'More to play',
  level: 'Level',
  levelName: (level: number): string => `${level}${{ 1: ', easiest', 7: ', hardest' }[level] ?? ''}`,
  practise: 'Practise',
  learn,
  earlierDays: 'Earlier days',
  earlierMonth: 'Previous month',
  laterMonth: 'Next month',
  month,
  weekdays,
  day: (date: string, state: DayState): string => `${day(date)}: ${STATES[state]}`,
  legend: '★ all at par, ✓ all finished, ●\u00a0a hole finished, …\u00a0begun. Monday is easiest.',
};

export type RoundWords = typeof english;
