// Digits that are typed on the card. A number replaces the one in its square, or is refused and changes nothing.

import type { Target } from '#wasm';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import {
  fitsColumn,
  isCentre,
  letterOf,
  moveToCard,
  numberAt,
  numbersPerColumn,
  type Square,
  withSquare,
} from './card';

/** A digit that fits the column by itself waits only this long for a second digit. */
const PAUSE_MS = 1000;

interface FirstDigit {
  digit: number;
  typedAt: number;
  /** The number in the square before the digit was typed, and after. */
  before: number;
  after: number;
}

/** Keyed by the pick that the digit was typed into, so that moving the cursor starts a new number. */
const firstDigits = new WeakMap<Target, FirstDigit>();

export function targetOfKey(
  key: string,
  { answer }: Position<'bingo'>,
  picked: Target | undefined,
): Target | undefined {
  if (!answer) return undefined;
  if (/^\d$/.test(key)) return { zone: 'number', cell: [Number(key), 0], name: key };
  return ['Backspace', 'Delete'].includes(key) && picked?.zone === 'square' ? picked : undefined;
}

export function typeIntoCard(card: number[][], touch: Touch<'bingo'>): Move<'bingo'> {
  const { target, picked: pick, words } = touch;
  if (pick?.zone !== 'square') return { announcement: words.pickFirst, isRefused: true, pick };
  const square = pick.cell;
  const current = numberAt(card, square);
  const first = takeFirstDigit(pick, current);
  const write = (number: number, announcement: string): Move<'bingo'> => ({
    ...moveToCard(withSquare(card, square, number), touch, announcement),
    pick,
    isFollowUp: !!first && first.after !== first.before,
  });
  if (target.zone === 'square') return write(0, words.emptied);
  if (isCentre(square)) return { announcement: words.centreIsFree, isRefused: true, pick };

  const [digit] = target.cell;
  const number = 10 * (first?.digit ?? 0) + digit;
  const fits = fitsColumn(square, number);
  if (!first)
    firstDigits.set(pick, { digit, typedAt: performance.now(), before: current, after: fits ? number : current });
  if (fits) return write(number, words.placed(String(number), square[0]));

  const perColumn = numbersPerColumn();
  const lowest = square[1] * perColumn + 1;
  const refusal = words.notUnder(number, letterOf(square), lowest, lowest + perColumn - 1);
  if (first) {
    // If the first digit changed the square, that is taken back.
    const move = first.before === current ? { announcement: refusal, pick } : write(first.before, refusal);
    return { ...move, isRefused: true };
  }
  return { announcement: needsSecond(square, digit) ? words.secondDigit(digit) : refusal, isRefused: true, pick };
}

/** The digit that waits for a second in this square, if one does. */
function takeFirstDigit(pick: Target, current: number): FirstDigit | undefined {
  const first = firstDigits.get(pick);
  firstDigits.delete(pick);
  if (first?.after !== current) return undefined;
  return needsSecond(pick.cell, first.digit) || performance.now() - first.typedAt < PAUSE_MS ? first : undefined;
}

/** Whether a digit is no number of the column by itself, but starts one. */
function needsSecond(square: Square, digit: number): boolean {
  return !fitsColumn(square, digit) && (fitsColumn(square, 10 * digit) || fitsColumn(square, 10 * digit + 9));
}
