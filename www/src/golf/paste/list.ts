// The items of one list that holds all the answers.

import { COLOUR, type Piece, PUNCTUATION } from './lines';

/** No reader takes brackets deeper than this. */
const DEEPEST = 16;

/** The items of the outermost square brackets. They are parted by commas, or by nothing as in numpy. */
export function listItems({ text, line }: Piece): Piece[] {
  const items: Piece[] = [];
  let start = text.indexOf('[') + 1;
  let depth = 0;
  let lineStart = 0;
  let counted = 0;
  const addUpTo = (end: number): void => {
    const item = text.slice(start, end).trim();
    // Node ends a long list with "... 100 more items".
    if (!item || item.startsWith('...')) return;
    for (const from = text.indexOf(item, start); counted < from; counted++) {
      if (text[counted] === '\n') [line, lineStart] = [line + 1, counted + 1];
    }
    items.push({ text: item, line, column: counted - lineStart + 1 });
  };
  const first = start;
  for (const { 0: mark, index } of first ? text.matchAll(PUNCTUATION) : []) {
    if (index < first) continue;
    if (depth > DEEPEST) return [];
    if ('[({'.includes(mark)) depth++;
    else if ('])}'.includes(mark)) depth--;
    if (depth < 0) {
      addUpTo(index);
      // A second list, or a value after this one, would be left out.
      const after = text.slice(index).replace(COLOUR, '');
      return /[\d[]/.test(after.replace(/dtype=.*/, '')) ? [] : items;
    }
    const endsItem = mark === ',' || (mark === ']' && /^\s+\[/.test(text.slice(index + 1, index + 20)));
    if (depth === 0 && endsItem) {
      addUpTo(mark === ',' ? index : index + 1);
      start = index + 1;
    }
  }
  return [];
}
