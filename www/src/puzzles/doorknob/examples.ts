// The challenge's worked examples, wrong answers that teach a rule each, and a random puzzle.

import { printPuzzle } from '../../engine/puzzle';
import type { Change } from '../../store/doc';
import { randomBelow, randomPermutation } from '../random';
import type { english } from './english';
import { emptyHouse } from './house';

const ONE_KEY = { keys: 'd', house: 'D         D  D     D\n    D\n\n              D  D' };
const HELLO = { keys: 'helloworld123', house: 'D    D       D     D\n    D\n\n              D  D' };

export const examples: Change[] = [ONE_KEY, HELLO];

export const opening: Change = { ...HELLO, keys: '' };

export const mistakes: Record<keyof typeof english.mistakes, Change> = {
  strayFire: { ...HELLO, answer: 'F    F       F     F\n    F\n\n              D  F' },
  missedKey: { ...HELLO, answer: 'F    F       D     D\n    F\n\n              D  F' },
  bothTied: { ...HELLO, answer: 'F    F       F     D\n    F\n\n              F  F' },
};

export const lessons: Record<keyof typeof english.lessons, Change> = {
  nearest: { keys: 't', house: '\n            D\n\n       D' },
  tie: { keys: 'g', house: '\n\n        D   D' },
};

export function random(): Change {
  const rows = emptyHouse();
  const knobs = 6 + randomBelow(10);
  // Each spot draws a rank, and the lowest ranks get the knobs.
  const ranks = randomPermutation(rows.join('').length);
  const house = rows.map((row) => row.replace(/ /g, () => ((ranks.pop() ?? knobs) < knobs ? 'D' : ' ')));
  // The 36 keys are the digits of base 36.
  const keys = Array.from({ length: 3 + randomBelow(6) }, () => randomBelow(36).toString(36)).join('');
  return printPuzzle('doorknob', { keys, house });
}
