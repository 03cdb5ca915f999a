// A record keeps a challenge's score among the document's fields, as JSON.

import type { Finish, Score } from '../game/score';
import { isObject, parseObject } from './format';

/** Equal scores give equal text, so a tab can tell whether it has anything to save. */
export function writeScore(score: Score | undefined): string {
  if (!score) return '';
  const { moves, hints, lastHint, finish, result, isSettled } = score;
  return JSON.stringify({ moves, hints, lastHint, finish, result, isSettled });
}

/** Whatever is damaged counts as nothing. */
export function readScore(text: string | undefined): Score | undefined {
  if (!text) return undefined;
  const { moves, hints, lastHint, finish, result, isSettled } = parseObject(text) ?? {};
  return {
    moves: countIn(moves),
    hints: countIn(hints),
    lastHint: typeof lastHint === 'string' ? lastHint : undefined,
    finish: finishIn(finish),
    result: finishIn(result),
    isSettled: isSettled === true || undefined,
  };
}

function countIn(value: unknown): number {
  return Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0;
}

function finishIn(value: unknown): Finish | undefined {
  if (!isObject(value) || typeof value.strokes !== 'number') return undefined;
  const { strokes, par, hints, gaveUp } = value;
  return { strokes: countIn(strokes), par: countIn(par), hints: countIn(hints), gaveUp: gaveUp === true };
}
