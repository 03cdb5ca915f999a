// What a touch on the board does. Only placing or taking off a knob costs a stroke. Clues and pencil marks are free.

import type { Cell, HiddenClue, Target } from '#wasm';
import { ifReadable } from '../../engine/errors';
import { type PuzzleOf, printAnswer, withPuzzle } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import { clueAt, cluesOf, includesCell, isSameCell, keysMetAt } from './clues';
import { type Mark, markAt, withMark } from './notes';

const MARK_KEYS: Record<string, Mark> = { '-': 'empty', '?': 'maybe' };
const NEXT_BY_RIGHT_CLICK: Record<Mark, Mark> = { none: 'empty', empty: 'maybe', maybe: 'none' };

export function move(touch: Touch<'hidden'>): Move<'hidden'> | undefined {
  const { puzzle, answer: knobs = [], doc, target, manner, tool, words } = touch;
  const { cell } = target;
  const clues = cluesOf(puzzle, knobs);
  const clue = clueAt(clues, cell);
  const typedMark = MARK_KEYS[target.name];
  const pencil = typedMark ?? (tool === 'empty' || tool === 'maybe' ? tool : undefined);
  // A drag skips what it cannot mark, with no notice.
  const refuse = (why: string): Move<'hidden'> | undefined => (manner === 'drag' ? undefined : refused(why, touch));

  if (manner === 'typed' && !typedMark) return clue && tapClue(clue, touch);
  if (includesCell(knobs, cell)) {
    const isMarking = !!pencil || manner === 'drag' || manner === 'right-click';
    return isMarking ? refuse(words.hasKnob) : takeOff(touch);
  }
  // Only a clue of 0 has a knob under it.
  if (clue && clue.distance > 0) return manner === 'drag' || typedMark ? undefined : tapClue(clue, touch);
  const [first, last] = puzzle.columns;
  const [, column] = cell;
  if (column < first || last < column) return refuse(words.notOnFloor);

  const oldMark = markAt(doc.notes, cell);
  const keysMet = keysMetAt(clues, cell);
  if (manner === 'drag') return sweep(oldMark, pencil ?? 'empty', keysMet, touch);
  if (manner === 'right-click') return mark(NEXT_BY_RIGHT_CLICK[oldMark], keysMet, touch);
  if (pencil) return mark(oldMark === pencil ? 'none' : pencil, keysMet, touch);
  // A tap on a cross is most often a slip, so it only erases the cross, which costs no stroke.
  return oldMark === 'empty' ? mark('none', keysMet, touch) : place(keysMet, touch);
}

/** `-` and `?` mark the cell under the cursor. Typing a clue's key is the same as tapping that clue. */
export function targetOfKey(
  key: string,
  { puzzle }: Position<'hidden'>,
  _picked: Target | undefined,
  cursor: Target | undefined,
): Target | undefined {
  if (key in MARK_KEYS) return cursor && { ...cursor, name: key };
  // Doorknob's reader maps a letter of another keyboard layout to the key in the same place.
  const read = (): string => withPuzzle('doorknob', { keys: key, house: '' }, (opened) => opened.reading().puzzle.keys);
  const name = key.length === 1 && ifReadable(read);
  return targetOf(cluesOf(puzzle).find((clue) => clue.key === name));
}

/** The next or the previous clue, in reading order. */
export function jump(puzzle: PuzzleOf<'hidden'>, { cell: [row, column] }: Target, by: 1 | -1): Target | undefined {
  const clues = by > 0 ? cluesOf(puzzle) : cluesOf(puzzle).reverse();
  const next = clues.find(({ cell }) => {
    const readingOrder = cell[0] - row || cell[1] - column;
    return by * readingOrder > 0;
  });
  return targetOf(next ?? clues[0]);
}

function targetOf(clue: HiddenClue | undefined): Target | undefined {
  return clue && { zone: 'floor', cell: clue.cell, name: clue.key };
}

/** The first tap shows a clue's cells, the second crosses out those that are too near, and the third deselects it. */
function tapClue(clue: HiddenClue, touch: Touch<'hidden'>): Move<'hidden'> {
  const { puzzle, answer, doc, target, picked, words } = touch;
  const uncrossed = (cells: Cell[]): Cell[] => cells.filter((cell) => markAt(doc.notes, cell) !== 'empty');
  if (!isSameCell(clue.cell, picked?.cell))
    return { announcement: words.clueCells(clue, uncrossed(clue.ring)), pick: target };
  const cells = uncrossed(clue.cleared);
  if (cells.length === 0) return { announcement: words.clueDeselected };
  const edit = { position: { puzzle, answer }, change: { notes: withMark(doc.notes, cells, 'empty') } };
  return { edit, announcement: words.crossedOut(cells.length), pick: target };
}

/**
 * One cell of a drag. The first cell decides whether the drag marks or erases. A drag of maybes leaves crosses as they
 * are.
 */
function sweep(oldMark: Mark, pencil: Mark, keysMet: string[], touch: Touch<'hidden'>): Move<'hidden'> | undefined {
  const brush = touch.brush ?? (oldMark === pencil ? 'erase' : 'add');
  const isChanged = brush === 'erase' ? oldMark === pencil : oldMark !== pencil && oldMark !== 'empty';
  return isChanged ? { ...mark(brush === 'erase' ? 'none' : pencil, keysMet, touch), brush } : undefined;
}

/** `keysMet` are the keys whose clues a knob on the cell would meet. */
function mark(
  to: Mark,
  keysMet: string[],
  { puzzle, answer, doc, target: { cell }, picked, words }: Touch<'hidden'>,
): Move<'hidden'> {
  return {
    edit: { position: { puzzle, answer }, change: { notes: withMark(doc.notes, [cell], to) } },
    announcement: words.mark(to, keysMet),
    // Typed edits are grouped for undo by the picked object. A copy of it makes each mark an undo step of its own.
    pick: picked && { ...picked },
  };
}

function place(keysMet: string[], touch: Touch<'hidden'>): Move<'hidden'> {
  const { puzzle, answer: knobs = [], target, words } = touch;
  if (knobs.length >= puzzle.knobs) return refused(words.noKnobLeft(puzzle.knobs), touch);
  return withKnobs([...knobs, target.cell], words.placed(keysMet), touch);
}

function takeOff(touch: Touch<'hidden'>): Move<'hidden'> {
  const { answer: knobs = [], target, words } = touch;
  const others = knobs.filter((knob) => !isSameCell(knob, target.cell));
  return withKnobs(others, words.takenOff, touch);
}

function withKnobs(answer: Cell[], announcement: string, { puzzle }: Touch<'hidden'>): Move<'hidden'> {
  return {
    edit: { position: { puzzle, answer }, change: { answer: printAnswer('hidden', puzzle, answer) } },
    announcement,
  };
}

function refused(announcement: string, { picked }: Touch<'hidden'>): Move<'hidden'> {
  return { announcement, isRefused: true, pick: picked };
}
