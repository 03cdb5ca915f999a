// The items of one list that holds all the answers.

import { COLOUR, type Piece, PUNCTUATION } from './lines';

/** No answer can be read if its brackets are nested deeper than this. */
const MAX_DEPTH = 16;

/** The items of the outermost square brackets. They are separated by commas, or only by white space as in numpy. */
export function listItems({ text, line: firstLine }: Piece): Piece[] {
  const listStart = text.indexOf('[') + 1;
  if (listStart === 0) return [];

  const items: Piece[] = [];
  let itemStart = listStart;
  let depth = 0;
  // The line that `cursor` is on, and where that line starts. It only moves forward, so lines are counted once.
  let cursor = 0;
  let line = firstLine;
  let lineStart = 0;
  const addItemUpTo = (end: number): void => {
    const item = text.slice(itemStart, end).trim();
    // Node ends a long list with "... 100 more items".
    if (!item || item.startsWith('...')) return;
    const from = text.indexOf(item, itemStart);
    for (; cursor < from; cursor++) {
      if (text[cursor] !== '\n') continue;
      line++;
      lineStart = cursor + 1;
    }
    items.push({ text: item, line, column: cursor - lineStart + 1 });
  };
  for (const { 0: mark, index } of text.matchAll(PUNCTUATION)) {
    if (index < listStart) continue;
    if (depth > MAX_DEPTH) return [];
    if ('[({'.includes(mark)) depth++;
    else if ('])}'.includes(mark)) depth--;
    if (depth < 0) {
      addItemUpTo(index);
      // If a second list or a number follows, the items are not the whole output, so this layout does not fit.
      const after = text.slice(index).replace(COLOUR, '');
      return /[\d[]/.test(after.replace(/dtype=.*/, '')) ? [] : items;
    }
    const endsItem = mark === ',' || (mark === ']' && /^\s+\[/.test(text.slice(index + 1, index + 20)));
    if (depth === 0 && endsItem) {
      addItemUpTo(mark === ',' ? index : index + 1);
      itemStart = index + 1;
    }
  }
  return [];
}
