import type { Outcomes, ReplayStep } from '#wasm';
import { grammarOf } from '../../words/grammar';

type Spot = [number, number];

const { form, count } = grammarOf('en-GB');
const spot = ([row, column]: Spot): string => `row ${row}, column ${column}`;
const spots = (list: Spot[]): string => list.map(spot).join('; ') || 'none';

export const english = {
  name: 'Doorknob',
  rules: 'A keyboard lies on the floor of a house. Each key that is pressed sets the nearest doorknob on fire.',
  golfTask:
    'Each key that is pressed sets the nearest doorknob on fire, and in a tie any one of the nearest. The answer is the final house.',
  lessons: {
    nearest:
      'Distance is counted in steps along rows and columns, never diagonally. From key T it is 3 steps to the knob that burns, and 4 to the other.',
    tie: 'When knobs are equally near, a press may light any one of them, and each choice is a right answer. A knob that already burns still counts as nearest.',
  },
  goal: (presses: number, knobs: number): string =>
    `Which of the ${count(knobs, 'knob')} will burn after ${count(presses, 'key press', 'key presses')}?`,
  goalWithWord: (word: string, knobs: number): string =>
    `${word} is typed. Which of the ${count(knobs, 'knob')} will burn?`,
  goalWithoutKnobs: 'Put some knobs on the floor, then press keys.',
  goalWithoutKeys: 'Press some keys, then say which knobs will burn.',
  premise: 'Each key sets the nearest doorknob on fire.',
  cue: (isTouch: boolean): string => `${isTouch ? 'Tap' : 'Click'} a key to light a knob`,
  cueToType: 'Type any letter, or click a key',
  knobPicked: 'Each key that can light this knob is ringed. Pick the knob again to remove it.',
  progress: (lit: number): string => `${count(lit, 'knob')} lit so far`,
  takenBack: 'Last key taken back',
  fields: { keys: 'Keys', house: 'House' },
  mistakes: { strayFire: 'Stray fire', missedKey: 'Missed key', bothTied: 'Both of a tie' },
  output: 'Final house',
  random: 'Random',
  summary: (burning: number, knobs: number): string =>
    knobs
      ? `${burning} of ${count(knobs, 'knob')} ${form(burning || knobs, 'burns', 'burn')}`
      : 'No knobs yet: click the floor',
  invitation: 'Light the knobs that burn',
  howToPlay: (isTouch: boolean): string =>
    `${isTouch ? 'Tap' : 'Click'} the knob nearest to each marked key. Count steps along rows and columns.`,
  onPaper: 'Circle the knob nearest to each pressed key. Count steps along rows and columns, never diagonally.',
  strokes: (strokes: number): string => count(strokes, 'stroke'),
  tally: (lit: number): string => `${lit} lit`,
  keysArePressed: 'The keys have been pressed already. Choose knobs in the house',
  keyWithoutFire: 'Some key has not lit its nearest knob yet.',
  fireWithoutKey: 'You have lit a knob that no press would light.',
  place: spot,
  praise: 'Right: the house can end like this',
  pressed: (key: string): string => `Pressed ${key}`,
  knobAdded: 'Knob added',
  knobRemoved: 'Knob removed',
  lit: 'Knob lit',
  putOut: 'Fire put out',
  describeHouse: (burning: Spot[], cold: Spot[]): string => `Burning: ${spots(burning)}. Not burning: ${spots(cold)}.`,
  describeSpot: (cell: [number, number], mark: string): string =>
    `${{ F: 'Burning knob', D: 'Knob' }[mark] ?? 'Floor'}, ${spot(cell)}`,
  describeKey: (key: string): string => `Key ${key}`,
  moment({ key, knob, distance, tied, wasBurning }: Extract<ReplayStep, { is: 'press' }>): string {
    if (!knob) return `Key ${key} finds no knob`;
    const tie = tied > 1 ? `, the first of ${tied} that tie` : '';
    return `Key ${key} ${wasBurning ? 'finds fire at' : 'lights'} ${spot(knob)}: distance ${distance}${tie}`;
  },
  chances: ({ certain, possible, fewest, most }: Outcomes): string =>
    `${count(certain.length, 'knob')} must burn, and ${possible.length - certain.length} more may. The fewest that can burn is ${fewest}, and the most ${most}.`,
  markChances: 'Mark them, and step through the outcomes',
  outcome: (number: number, { houses, complete }: Outcomes, burning: number): string =>
    `Outcome ${number} of ${complete ? '' : 'over '}${houses.length}: ${burning} ${form(burning, 'burns', 'burn')}`,
  previousOutcome: 'Previous outcome',
  nextOutcome: 'Next outcome',
  colourKeys: 'Colour each key by the knob that it lights',
};

declare module '../../screens/puzzle/words' {
  interface WordsByKind {
    doorknob: typeof english;
  }
}
