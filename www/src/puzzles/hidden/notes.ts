// Pencil marks, as the text of the document's `notes`: a character for each cell of the house, in reading order.

import type { Cell } from '#wasm';

const HOUSE_COLUMNS = 20;
const CHARACTERS = { none: '.', empty: 'x', maybe: '?' };

export type Mark = keyof typeof CHARACTERS;

export function markAt(notes: string, cell: Cell): Mark {
  const character = notes[indexOf(cell)];
  if (character === CHARACTERS.empty) return 'empty';
  return character === CHARACTERS.maybe ? 'maybe' : 'none';
}

export function withMark(notes: string, cells: Cell[], mark: Mark): string {
  const characters: (string | undefined)[] = [...notes];
  for (const cell of cells) characters[indexOf(cell)] = CHARACTERS[mark];
  // Unmarked cells at the end are dropped, so that notes with no mark left are blank again.
  return Array.from(characters, (character) => character ?? CHARACTERS.none)
    .join('')
    .replace(/\.+$/, '');
}

function indexOf([row, column]: Cell): number {
  return row * HOUSE_COLUMNS + column;
}
