// A record keeps a challenge's score among the document's fields, as JSON.

import { type Finish, NO_SCORE, type Score } from '../game/score';

/** Equal scores give equal text, so a tab can tell whether it has anything to save. */
export function writeScore(score: Score | undefined): string {
  if (!score) return '';
  const { moves, hints, finish, result, isSettled } = score;
  return JSON.stringify({ moves, hints, finish, result, isSettled });
}

/** Whatever is damaged counts as nothing. */
export function readScore(text: string | undefined): Score | undefined {
  if (!text) return undefined;
  try {
    const { moves, hints, finish, result, isSettled } = Object(JSON.parse(text));
    return {
      moves: countIn(moves),
      hints: countIn(hints),
      finish: finishIn(finish),
      result: finishIn(result),
      isSettled: isSettled === true || undefined,
    };
  } catch (error) {
    console.warn('Fairway could not read a score.', error);
    return NO_SCORE;
  }
}

function countIn(value: unknown): number {
  return Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0;
}

function finishIn(value: Record<string, unknown> | undefined): Finish | undefined {
  if (typeof value?.strokes !== 'number') return undefined;
  const { strokes, par, hints, gaveUp } = value;
  return { strokes: countIn(strokes), par: countIn(par), hints: countIn(hints), gaveUp: gaveUp === true };
}
