// The rules of a challenge, as functions from one score to the next.

import type { Hint } from '#wasm';
import type { Kind } from '../engine/puzzle';
import type { Edit, Result } from '../store/state';
import type { Score } from './score';
import type { Scoring } from './scoring';

/** Whether the board takes no more moves. */
export function isOver<K extends Kind>(scoring: Scoring<K>, { finish }: Score): boolean {
  return !!finish && (finish.gaveUp || !scoring.canImprove);
}

/** Until the try is over, starting again refunds nothing. */
export function afterRestart<K extends Kind>(scoring: Scoring<K>, score: Score): Score {
  const refunded = isOver(scoring, score) ? { ...score, moves: 0, hints: 0, lastHint: undefined } : score;
  return { ...refunded, finish: undefined };
}

/** The score once `edit` has changed the answer. `last` is the edit before this one. */
export function afterEdit<K extends Kind>(
  scoring: Scoring<K>,
  before: Score,
  answer: { before: string; after: string },
  edit: Edit,
  last: Edit | undefined,
): Score {
  if (edit.isRetraction) return { ...before, moves: before.moves - 1 };
  const isCleared = edit.by !== 'board' && edit.by !== 'history' && !answer.after.trim();
  const isBroughtBack = edit.by === 'history' && !edit.wasOnBoard && !answer.before.trim();
  const score = isCleared || isOver(scoring, before) ? afterRestart(scoring, before) : before;
  const isSameTyping = edit.by === 'person' && !!edit.group && edit.group === last?.group;
  const isFree = edit.isFollowUp || isCleared || isBroughtBack || isSameTyping;
  return isFree ? score : { ...score, moves: score.moves + 1 };
}

/** The same hint again tells nothing new, and is free. */
export function afterHint(score: Score, { action, cell, number }: Hint): Score {
  const lastHint = [action, ...cell, number ?? ''].join(' ').trim();
  return lastHint === score.lastHint ? score : { ...score, hints: score.hints + 1, lastHint };
}

/**
 * The new score if the answer is right and takes fewer strokes than any earlier win of this try. An answer that came
 * with the puzzle wins nothing, since nobody knows what it cost.
 */
export function afterVerdict<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>): Score | undefined {
  if (!result.judged?.verdict.ok || score.moves === 0 || isOver(scoring, score)) return undefined;
  const isBetter = !score.finish || scoring.strokes(score.moves, result) < score.finish.strokes;
  return isBetter ? afterFinish(scoring, score, result, false) : undefined;
}

export function afterGivingUp<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>): Score {
  return afterFinish(scoring, score, result, true);
}

function afterFinish<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>, gaveUp: boolean): Score {
  const { moves, hints, result: earlier, isSettled } = score;
  const finish = { strokes: scoring.strokes(moves, result), par: scoring.par(result.solved), hints, gaveUp };
  const isNewResult = !earlier || (!isSettled && !gaveUp && finish.strokes < earlier.strokes);
  return {
    ...score,
    finish,
    result: isNewResult ? finish : earlier,
    isSettled: isSettled || gaveUp || !scoring.canImprove || undefined,
  };
}
