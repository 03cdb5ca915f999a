// Digits that are typed on the card. A number replaces what its square held, or is refused and leaves that there.

import type { Target } from '#wasm';
import type { Move, Touch } from '../../screens/puzzle/moves';
import type { Position } from '../../store/state';
import { facts, isCentre, isUnder, letterOf, put, type Square, withSquare } from './card';

/** After this long, a digit that is a number of the column by itself is not the first of two. */
const PAUSE_MS = 1000;

interface FirstDigit {
  digit: number;
  at: number;
  /** What the square held before it, and after. */
  before: number;
  after: number;
}

/** By the pick that it was typed into, so that a move of the cursor starts afresh. */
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
  if (pick?.zone !== 'square') return { said: words.pickFirst, isRefused: true, pick };
  const square = pick.cell;
  const held = card[square[0]]?.[square[1]] ?? 0;
  const first = takeFirstDigit(pick, held);
  const write = (number: number, said: string): Move<'bingo'> => ({
    ...put(withSquare(card, square, number), touch, said),
    pick,
    isFollowUp: !!first && first.after !== first.before,
  });
  if (target.zone === 'square') return write(0, words.emptied);
  if (isCentre(square)) return { said: words.centreIsFree, isRefused: true, pick };

  const [digit] = target.cell;
  const number = 10 * (first?.digit ?? 0) + digit;
  const fits = isUnder(square, number);
  if (!first) firstDigits.set(pick, { digit, at: performance.now(), before: held, after: fits ? number : held });
  if (fits) return write(number, words.placed(String(number), square[0]));

  const perColumn = facts().calls / facts().letters.length;
  const range = [square[1] * perColumn + 1, (square[1] + 1) * perColumn] as const;
  const refusal = words.notUnder(number, letterOf(square), ...range);
  if (first)
    return { ...(first.before === held ? { said: refusal, pick } : write(first.before, refusal)), isRefused: true };
  return { said: needsSecond(square, digit) ? words.secondDigit(digit) : refusal, isRefused: true, pick };
}

/** The digit that waits for a second in this square, if one does. */
function takeFirstDigit(pick: Target, held: number): FirstDigit | undefined {
  const first = firstDigits.get(pick);
  firstDigits.delete(pick);
  if (first?.after !== held) return undefined;
  return needsSecond(pick.cell, first.digit) || performance.now() - first.at < PAUSE_MS ? first : undefined;
}

/** Whether a digit is no number of the column by itself, but starts one. */
function needsSecond(square: Square, digit: number): boolean {
  return !isUnder(square, digit) && (isUnder(square, 10 * digit) || isUnder(square, 10 * digit + 9));
}
