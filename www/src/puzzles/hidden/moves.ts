// What a touch on the board does. Only a knob costs a stroke: a clue is looked at, and pencil marks are notes.

import type { Cell, HiddenClue, Target } from '#wasm';
import { ifReadable } from '../../engine/errors';
import { type PuzzleOf, printAnswer, withPuzzle } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import { clueAt, cluesOf, holds, isSame, keysMetAt } from './clues';
import { type Mark, markAt, withMark } from './notes';

const MARK_KEYS: Record<string, Mark> = { '-': 'empty', '?': 'maybe' };
const NEXT_BY_RIGHT_CLICK: Record<Mark, Mark> = { none: 'empty', empty: 'maybe', maybe: 'none' };

export function move(touch: Touch<'hidden'>): Move<'hidden'> | undefined {
  const { puzzle, answer: knobs = [], doc, target, manner, tool, words } = touch;
  const { cell } = target;
  const clues = cluesOf(puzzle, knobs);
  const clue = clueAt(clues, cell);
  const typed = MARK_KEYS[target.name];
  const pencil = typed ?? (tool === 'empty' || tool === 'maybe' ? tool : undefined);
  // A drag passes in silence over what it cannot mark.
  const refuse = (why: string): Move<'hidden'> | undefined => (manner === 'drag' ? undefined : refused(why, touch));

  if (manner === 'typed' && !typed) return clue && lookAt(clue, touch);
  if (holds(knobs, cell)) {
    const isMarking = !!pencil || manner === 'drag' || manner === 'right-click';
    return isMarking ? refuse(words.hasKnob) : takeOff(touch);
  }
  // Only a clue of 0 has a knob under it.
  if (clue && clue.distance > 0) return manner === 'drag' || typed ? undefined : lookAt(clue, touch);
  const [first, last] = puzzle.columns;
  if (cell[1] < first || last < cell[1]) return refuse(words.notOnFloor);

  const present = markAt(doc.notes, cell);
  const met = keysMetAt(clues, cell);
  if (manner === 'drag') return sweep(present, pencil ?? 'empty', met, touch);
  if (manner === 'right-click') return mark(NEXT_BY_RIGHT_CLICK[present], met, touch);
  if (pencil) return mark(present === pencil ? 'none' : pencil, met, touch);
  // A tap on a cross is most often a slip, so it costs no stroke.
  return present === 'empty' ? mark('none', met, touch) : place(met, touch);
}

/** A sign marks the cursor's cell, and a key that shows a clue stands for a tap on it. */
export function targetOfKey(
  key: string,
  { puzzle }: Position<'hidden'>,
  _picked: Target | undefined,
  cursor: Target | undefined,
): Target | undefined {
  if (key in MARK_KEYS) return cursor && { ...cursor, name: key };
  // The doorknob's reader knows the keys of other layouts.
  const read = (): string => withPuzzle('doorknob', { keys: key, house: '' }, (opened) => opened.reading().puzzle.keys);
  const name = key.length === 1 && ifReadable(read);
  return targetOf(cluesOf(puzzle).find((clue) => clue.key === name));
}

/** The next or the previous clue, in reading order. */
export function jump(puzzle: PuzzleOf<'hidden'>, { cell: [row, column] }: Target, by: 1 | -1): Target | undefined {
  const clues = by > 0 ? cluesOf(puzzle) : cluesOf(puzzle).reverse();
  return targetOf(clues.find(({ cell }) => by * (cell[0] - row || cell[1] - column) > 0) ?? clues[0]);
}

function targetOf(clue: HiddenClue | undefined): Target | undefined {
  return clue && { zone: 'floor', cell: clue.cell, name: clue.key };
}

/** The first tap shows a clue's cells, the second crosses out those that it clears, and the third puts it away. */
function lookAt(clue: HiddenClue, touch: Touch<'hidden'>): Move<'hidden'> {
  const { puzzle, answer, doc, target, picked, words } = touch;
  const uncrossed = (cells: Cell[]): Cell[] => cells.filter((cell) => markAt(doc.notes, cell) !== 'empty');
  if (!isSame(clue.cell, picked?.cell)) return { said: words.reach(clue, uncrossed(clue.ring)), pick: target };
  const cells = uncrossed(clue.cleared);
  if (cells.length === 0) return { said: words.putAway };
  const made = { position: { puzzle, answer }, change: { notes: withMark(doc.notes, cells, 'empty') } };
  return { made, said: words.crossedOut(cells.length), pick: target };
}

/** Its first cell decides whether a sweep marks or erases. A sweep of maybes passes over crosses. */
function sweep(present: Mark, pencil: Mark, met: string[], touch: Touch<'hidden'>): Move<'hidden'> | undefined {
  const brush = touch.brush ?? (present === pencil ? 'erase' : 'add');
  const isChanged = brush === 'erase' ? present === pencil : present !== pencil && present !== 'empty';
  return isChanged ? { ...mark(brush === 'erase' ? 'none' : pencil, met, touch), brush } : undefined;
}

/** `met` has the keys that a knob on the cell would meet. */
function mark(
  to: Mark,
  met: string[],
  { puzzle, answer, doc, target: { cell }, picked, words }: Touch<'hidden'>,
): Move<'hidden'> {
  return {
    made: { position: { puzzle, answer }, change: { notes: withMark(doc.notes, [cell], to) } },
    said: words.mark(to, met),
    // All that is typed under one pick is undone together, so each mark leaves a new one.
    pick: picked && { ...picked },
  };
}

function place(met: string[], touch: Touch<'hidden'>): Move<'hidden'> {
  const { puzzle, answer: knobs = [], target, words } = touch;
  if (knobs.length >= puzzle.knobs) return refused(words.noKnobLeft(puzzle.knobs), touch);
  return withKnobs([...knobs, target.cell], words.placed(met), touch);
}

function takeOff(touch: Touch<'hidden'>): Move<'hidden'> {
  const { answer: knobs = [], target, words } = touch;
  const others = knobs.filter((knob) => !isSame(knob, target.cell));
  return withKnobs(others, words.takenOff, touch);
}

function withKnobs(answer: Cell[], said: string, { puzzle }: Touch<'hidden'>): Move<'hidden'> {
  return { made: { position: { puzzle, answer }, change: { answer: printAnswer('hidden', puzzle, answer) } }, said };
}

function refused(said: string, { picked }: Touch<'hidden'>): Move<'hidden'> {
  return { said, isRefused: true, pick: picked };
}
