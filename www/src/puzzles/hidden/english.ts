import type { Cell, HiddenClue } from '#wasm';
import { grammarOf } from '../../words/grammar';
import { nameOf } from './names';
import type { Mark } from './notes';

const { form, count, list } = grammarOf('en-GB');
const STATES = { unmet: 'not met', met: 'met', broken: 'broken' };

const place = ([row, column]: Cell): string => `row ${row}, column ${column}`;
const places = (cells: Cell[]): string => cells.map(place).join('; ') || 'none';
const keys = (names: string[]): string => `${form(names.length, 'key')} ${list(names.map(nameOf))}`;
const describeClue = ({ key, distance, state, cell }: HiddenClue): string =>
  `Key ${nameOf(key)} shows ${distance}, ${STATES[state]}, ${place(cell)}`;

export const english = {
  name: 'Hidden knobs',
  rules:
    'A keyboard lies on the floor. A knob may be hidden between its keys, or under a pale one. Each large number is the steps from its key to the nearest knob. There is one answer, and you never need to guess.',
  lessons: {
    steps: 'Steps go along rows and columns, so a diagonal is two. One knob may meet several clues.',
    clear:
      'A number clears every cell that is nearer to its key. Cross those out, and some clue may have only one cell left.',
    count:
      'A maybe names the keys that a knob on its cell would suit. Here E and C share no cell, so they take both knobs. T and V must then share those two.',
  },
  goal: (knobs: number): string =>
    knobs > 1
      ? `Find the ${knobs} knobs. Each number is the steps to the nearest one.`
      : 'Find the knob. Each number is the steps to it.',
  howToPlay(isTouch: boolean): string {
    const tap = isTouch ? 'Tap' : 'Click';
    return `${tap} a number to see its cells, and again to cross out those too near. ${tap} a cell to place a knob or take it off, for a stroke. Marks and drags are free.`;
  },
  onPaper: 'Count steps along rows and columns, never diagonally. A knob may lie under a pale key.',
  strokes: (strokes: number): string => count(strokes, 'stroke'),
  tally: (placed: number, knobs: number): string => `${placed} of ${count(knobs, 'knob')}`,
  broken: (names: string[]): string => `A knob is too near to ${keys(names)}.`,
  unmet: (names: string[]): string => `Every knob is placed, but none meets ${keys(names)}.`,
  tooMany: (knobs: number): string => `The house hides only ${count(knobs, 'knob')}.`,
  look: {
    onlySpot: (name: string): string => `Look at ${keys([name])}. Which of its cells are too near to other keys?`,
    lastKnob: (names: string[]): string => `Look at ${keys(names)}. How many knobs are left for them?`,
    budget: (group: string[], name: string): string =>
      `Look at ${keys(group)}. How many knobs do they need, and what does that leave for ${keys([name])}?`,
    mistake: (names: string[]): string =>
      `One of your knobs is wrong.${names.length > 0 ? ` Look at ${keys(names)}.` : ''}`,
    wrongCross: 'One of your crosses is wrong.',
    unmetKeys: 'Look at the clues that are not met yet.',
  },

  toolsLabel: 'What a cell gets',
  tools: { knob: 'Knob', empty: 'Empty', maybe: 'Maybe' },
  noKnobLeft: (knobs: number): string =>
    `There ${form(knobs, 'is', 'are')} only ${count(knobs, 'knob')}. Take one off first.`,
  hasKnob: 'This cell has a knob. To take it off, choose Knob and press it.',
  notOnFloor: 'No knob is hidden in this column.',
  placed: (met: string[]): string => `Knob placed${met.length > 0 ? `, at the distance of ${keys(met)}` : ''}`,
  takenOff: 'Knob taken off',
  mark: (mark: Mark, met: string[]): string =>
    ({ none: 'No mark', empty: 'Crossed out', maybe: `Maybe${met.length > 0 ? `, for ${keys(met)}` : ''}` })[mark],
  clueCells: ({ key, distance, cleared }: HiddenClue, open: Cell[]): string =>
    `${count(distance, 'step')} from ${keys([key])}, and not crossed out: ${places(open)}.${cleared.length > 0 ? ` Choose it again to cross out the ${count(cleared.length, 'cell')} too near to it.` : ''}`,
  crossedOut: (cells: number): string => `${count(cells, 'cell')} crossed out`,
  clueDeselected: 'Its cells are no longer shown',
  place,
  describe: ([first, last]: [number, number], clues: HiddenClue[], knobs: Cell[]): string =>
    `Rows 0 to 3, columns ${first} to ${last}. ${clues.map(describeClue).join('. ')}. Knobs: ${places(knobs)}.`,
  describeClue,
};

declare module '../../screens/puzzle/words' {
  interface WordsByKind {
    hidden: typeof english;
  }
}
