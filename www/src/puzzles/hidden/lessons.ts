// The pictures in "How it works".

import type { Cell } from '#wasm';
import type { Change } from '../../store/doc';
import { type Mark, withMark } from './notes';

const FIRST_COLUMN = 5;

/** Notes with this mark wherever the rows have a `#`. */
function marked(mark: Mark, ...rows: string[]): string {
  const cells = rows.flatMap((line, row) =>
    [...line].flatMap((sign, at): Cell[] => (sign === '#' ? [[row, FIRST_COLUMN + at]] : [])),
  );
  return withMark('', cells, mark);
}

export const lessons: Record<string, Change> = {
  steps: { clues: 'e=2 t=4 c=2', knobs: '1', columns: '5-9', answer: '(2,6)' },
  clear: {
    clues: 't=2 x=1 c=3',
    knobs: '2',
    columns: '5-9',
    answer: '(2,5)',
    notes: marked('empty', '....#', '..##.', '.####', '.#.##'),
  },
  count: {
    clues: 'e=2 t=2 c=1 v=1',
    knobs: '2',
    columns: '5-10',
    answer: '',
    notes: marked('maybe', '.#.#.#', '..#...', '.###.#', '##.#.#'),
  },
};
