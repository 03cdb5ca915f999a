import type { ReplayStep } from '#wasm';
import { grammarOf } from '../../words/grammar';

const { figure, count, list, percent } = grammarOf('en-GB');
const ROWS = ['top row', 'second row', 'middle row', 'fourth row', 'bottom row'];

export const english = {
  name: 'Bingo',
  rules: 'You know the calls in advance, so you can cheat: make the card that wins as early as any card can.',
  golfTask: 'You know the calls in advance. The answer is a card that wins as early as any card can.',
  lessons: {
    columns:
      'Column B holds numbers from 1 to 15, I from 16 to 30, and so on. The centre is free. A full row, column or diagonal wins: here the middle row, on call 5.',
    free: 'Four calls under N also win, through the centre. Squares that take no part in the win may hold any number of their column, but none twice.',
  },
  goal: (calls: number): string =>
    `Make the card that wins first on ${calls === 1 ? 'this call' : `these ${calls} calls`}.`,
  goalWithoutCalls: 'Call some numbers, then make the card that wins first.',
  premise: 'We know the calls, so we make the card that wins first.',
  cue: (isTouch: boolean): string => `${isTouch ? 'Tap' : 'Click'} a number to call it`,
  cueToWin: (isTouch: boolean, letter: string): string =>
    `One call to go: ${isTouch ? 'tap' : 'click'} any ${letter} number`,
  withPattern: (pattern: string): string => `To win: ${pattern.charAt(0).toLowerCase()}${pattern.slice(1)}.`,
  paintedSquares: 'The outlined squares',
  progress: (filled: number, squares: number): string => `${filled} of ${squares} squares filled`,
  numbersOf: (letter: string): string => `Numbers under ${letter}`,
  fields: { calls: 'Calls' },
  mistakes: { winsLate: 'Wins late', numberTwice: 'Number twice', wrongColumn: 'Wrong column' },
  output: 'Card',
  random: 'Shuffle',
  summary: (call: number, line?: string): string => `Wins on call ${call}${line ? `, ${line}` : ''}`,
  noWin: 'No card can win yet',
  rows: ROWS,
  column: (letter: string): string => `column ${letter}`,
  diagonal: 'diagonal',
  invitation: 'Pick a square, then its number',
  howToPlay: (isTouch: boolean): string =>
    `${isTouch ? 'Tap' : 'Click'} only the calls that make the earliest win. We fill in the rest.`,
  onPaper:
    'Write in only the calls that make the earliest win, each under its letter. Unless a pattern is named, a row, column or diagonal wins.',
  strokes: (strokes: number): string => count(strokes, 'stroke'),
  tally: (placed: number, par: number): string => `${placed} of ${par} placed`,
  notEarliest: 'These numbers do not make the earliest win.',
  pickSquareFor: (call: string): string => `Now pick the square for ${call}`,
  needsOwnLetter: (call: string): string => `${call} needs a square under its own letter`,
  pickFirst: 'Pick a square first, then type its number',
  centreIsFree: 'The centre is free, and takes no number',
  secondDigit: (digit: number): string => `${digit}… Type the second digit`,
  notUnder: (number: number, letter: string, low: number, high: number): string =>
    `${number} cannot stand under ${letter}, which holds ${low} to ${high}`,
  unpicked: 'Done with this square',
  praise: (call: number): string => `Right: it wins on call ${call}, and no card wins sooner`,
  praiseValid: 'Right: no card can win yet, and this one is valid',
  fillRest: 'Fill the empty squares',
  filled: 'Empty squares filled',
  called: (call: string): string => `${call} called`,
  uncalled: (call: string): string => `${call} removed`,
  picked: 'Square picked. Now choose its number',
  emptied: 'Square emptied',
  placed: (call: string, row: number): string => `${call} put in the ${ROWS[row]}`,
  columnFull: 'That column is full. Pick a square first',
  square: (row: number, letter: string): string => `${letter}, ${ROWS[row]}`,
  free: 'FREE',
  empty: 'empty',
  describeCall: (call: string, turn: number): string => `${call}, ${turn ? `call ${turn}` : 'not called'}`,
  moment: ({ turn, call, tally, missing }: Extract<ReplayStep, { is: 'call' }>, letters: string[]): string =>
    `Call ${turn}: ${call}. ${tally.map((calls, at) => `${letters[at]} ${calls}`).join(', ')}. ${missing.length ? `Still needs ${list(missing)}` : 'Bingo!'}`,
  pattern: 'Win with',
  patterns: {
    line: 'A line',
    corners: 'Four corners',
    x: 'An X',
    stamp: 'A 2×2 stamp in any corner',
    blackout: 'A blackout',
    painted: 'My own pattern',
  },
  tie: (odds: number): string => `The chance of a tie is 1 in ${figure(odds)} for one rival.`,
  noOdds: 'There are no odds until a card can win.',
  rivals: 'Rivals',
  badRivals: 'Rivals must be a whole number, from 1.',
  alone: (rivals: number, chance: number): string =>
    `Against ${count(rivals, 'rival')}, the chance of winning alone is ${percent(chance)}.`,
};

declare module '../../screens/puzzle/words' {
  interface WordsByKind {
    bingo: typeof english;
  }
}
