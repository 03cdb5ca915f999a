// The challenge's worked examples, wrong answers that teach a rule each, and a random puzzle.

import type { Change } from '../../store/doc';
import { randomPermutation } from '../random';
import { facts, printCalls } from './card';
import type { english } from './english';

const ROW_WINS = {
  calls:
    'O61 B2 N36 G47 I16 N35 I21 O64 G48 O73 I30 N33 I17 N43 G46 O72 I19 O71 B14 B7 G50 B1 I22 B8 N40 ' +
    'B13 B6 N37 O70 G55 G58 G52 B3 B4 N34 I28 I29 O65 B11 G51 I23 G56 G59 I27 I25 G54 O66 N45 O67 O75 ' +
    'N42 O62 N31 N38 N41 G57 N39 B9 G60 I20 N32 B15 O63 N44 B10 I26 O68 G53 I18 B12 O69 G49 B5 O74 I24',
  pattern: '',
};
const COLUMN_WINS = {
  calls:
    'N42 N34 O66 N40 B6 O65 O63 N41 B3 G54 N45 I16 O67 N31 I28 B2 B14 G51 N36 N33 I23 B11 I17 I27 N44 ' +
    'I24 O75 N38 G50 G58 B12 O62 I18 B5 O74 G60 I26 B8 I22 N35 B1 B4 G53 O73 G52 O68 B10 O70 I30 G59 ' +
    'N43 N39 B9 G46 G55 O64 O61 I29 G56 G48 G49 I19 G57 N37 O72 I25 N32 B13 B7 B15 O71 I21 I20 O69 G47',
  pattern: '',
};

export const examples: Change[] = [ROW_WINS, COLUMN_WINS];

export const opening: Change = { calls: 'B7 G51 I22 B12', pattern: '' };

export const mistakes: Record<keyof typeof english.mistakes, Change> = {
  winsLate: {
    ...COLUMN_WINS,
    answer: '11 25 42 53 68\n 6 22 32 57 62\n 2 16  0 47 61\n 3 17 37 59 75\n 9 19 41 46 70',
  },
  numberTwice: {
    ...ROW_WINS,
    answer: '[[3,1,2,4,5],[18,17,16,17,19],[35,36,0,33,43],[46,48,47,49,50],[62,64,61,63,65]]',
  },
  wrongColumn: {
    ...ROW_WINS,
    answer: '26 25 42 53 68\n 6 22 32 57 62\n 2 16  0 47 61\n 3 17 37 59 75\n 9 19 41 46 70',
  },
};

export const lessons: Record<keyof typeof english.lessons, Change> = {
  columns: { calls: 'G58 B12 N44 O70 I25' },
  free: { calls: 'N37 B7 N45 N32 O72 N39' },
};

export function random(): Change {
  return { calls: printCalls(randomPermutation(facts().calls).map((index) => index + 1)) };
}
