// What a touch on the board does, and how an answer follows its house.

import type { Target } from '#wasm';
import { ifReadable } from '../../engine/errors';
import { type PuzzleOf, printAnswer, printPuzzle, withPuzzle } from '../../engine/puzzle';
import type { Move, Touch } from '../../screens/puzzle/moves';
import { type Change, type Doc, pick } from '../../store/doc';
import type { Position } from '../../store/state';
import { markAt, type Spot, spotsOf, withMark } from './house';

export function move(touch: Touch<'doorknob'>): Move<'doorknob'> | undefined {
  if (touch.answer) return lightKnob(touch.answer, touch);
  return touch.target.zone === 'key' ? pressKey(touch) : placeKnob(touch);
}

/** On the solver's board a typed letter is that key of the keyboard. Backspace is a key with no name. */
export function targetOfKey(key: string, { answer }: Position<'doorknob'>): Target | undefined {
  const name = key.length === 1 ? read({ keys: key, house: '' })?.keys : undefined;
  return !answer && (name || key === 'Backspace') ? { zone: 'key', cell: [0, 0], name: name ?? '' } : undefined;
}

function pressKey({ doc, puzzle, target, brush, words }: Touch<'doorknob'>): Move<'doorknob'> | undefined {
  if (brush) return undefined;
  const afterPress = (text: string): string => (target.name ? text + target.name : text.slice(0, -1));
  const keys = afterPress(puzzle.keys);
  const typed = afterPress(doc.keys ?? '');
  // The person's own text is kept if it reads back as the new keys. It may not: a key after a closing code fence is
  // skipped.
  const text = read({ keys: typed, house: '' })?.keys === keys ? typed : keys;
  const position = { puzzle: { ...puzzle, keys }, answer: undefined };
  return {
    edit: { position, change: { keys: text } },
    announcement: target.name ? words.pressed(target.name) : words.takenBack,
  };
}

/** The first tap on a knob only shows its keys, so that no newcomer's first move destroys something. */
function placeKnob(touch: Touch<'doorknob'>): Move<'doorknob'> | undefined {
  const { puzzle: before, target, picked, manner, brush, words } = touch;
  const hasKnob = markAt(before.house, target.cell) !== ' ';
  if (hasKnob && manner === 'tap' && String(picked?.cell) !== String(target.cell))
    return { announcement: words.knobPicked, isRefused: true, pick: target };
  if (brush === (hasKnob ? 'add' : 'erase')) return undefined;
  const puzzle = { ...before, house: withMark(before.house, target.cell, hasKnob ? ' ' : 'D') };
  return {
    edit: { position: { puzzle, answer: undefined }, change: pick(printPuzzle('doorknob', puzzle), ['house']) },
    announcement: hasKnob ? words.knobRemoved : words.knobAdded,
    brush: hasKnob ? 'erase' : 'add',
  };
}

function lightKnob(
  before: string[],
  { puzzle, target, brush, words }: Touch<'doorknob'>,
): Move<'doorknob'> | undefined {
  const mark = markAt(before, target.cell);
  const original = markAt(puzzle.house, target.cell);
  const isBurning = mark === 'F';
  if (target.zone !== 'floor') return brush ? undefined : { announcement: words.keysArePressed, isRefused: true };
  if (mark === ' ' && original === ' ') return undefined;
  if (brush === (isBurning ? 'add' : 'erase')) return undefined;
  // A pasted answer may have a knob that the house has not, and putting it out removes it.
  const unlit = original === ' ' ? ' ' : 'D';
  const answer = withMark(before, target.cell, isBurning ? unlit : 'F');
  return {
    edit: { position: { puzzle, answer }, change: { answer: printAnswer('doorknob', puzzle, answer) } },
    announcement: isBurning ? words.putOut : words.lit,
    brush: isBurning ? 'erase' : 'add',
  };
}

/**
 * Keeps the answer in step with an edit to the house. An answer that had the old house's knobs gets the new house's,
 * and keeps its fires. A burning knob may be gone for a moment, as when a row is being retyped, so meanwhile the field
 * `fires` remembers where all of the fires were.
 */
export function followHouse(
  { house, answer: newAnswer }: Change,
  before: Doc,
  last: PuzzleOf<'doorknob'> | undefined,
): Change {
  if (newAnswer !== undefined && newAnswer !== before.answer) return { fires: '' };
  if (house === undefined || !before.answer.trim()) return {};
  const puzzle = read({ keys: '', house });
  const answer = read({ keys: '', house: before.answer })?.house;
  const oldHouse = read({ keys: '', house: before.house })?.house ?? last?.house;
  if (!puzzle || !answer || !oldHouse) return {};
  if (String(spotsOf('DF', answer)) !== String(spotsOf('DF', oldHouse))) return {};
  const lit = before.fires
    ? before.fires.split(' ').map((spot) => spot.split(',').map(Number) as Spot)
    : spotsOf('F', answer).filter((spot) => markAt(oldHouse, spot) === 'D');
  const kept = lit.filter((spot) => markAt(puzzle.house, spot) === 'D');
  const updated = kept.reduce((rows, spot) => withMark(rows, spot, 'F'), puzzle.house);
  const fires = kept.length < lit.length ? lit.join(' ') : '';
  return String(updated) === String(answer) ? { fires } : { fires, answer: printAnswer('doorknob', puzzle, updated) };
}

function read(fields: object): PuzzleOf<'doorknob'> | undefined {
  return ifReadable(() => withPuzzle('doorknob', fields, (opened) => opened.reading().puzzle));
}
