// The rules of a challenge, as functions from one score to the next.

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
  return { ...score, ...(isOver(scoring, score) && { moves: 0, hints: 0, isHintPaid: undefined }), finish: undefined };
}

/** The score once `edit` has made the answer `answer`. `last` is the edit before this one. */
export function afterEdit<K extends Kind>(
  scoring: Scoring<K>,
  before: Score,
  answer: string,
  edit: Edit,
  last: Edit | undefined,
): Score {
  const isCleared = edit.by !== 'board' && edit.by !== 'history' && !answer.trim();
  const score = isCleared || isOver(scoring, before) ? afterRestart(scoring, before) : before;
  const isSameTyping = edit.by === 'person' && !!edit.group && edit.group === last?.group;
  const isFree = edit.isFollowUp || isCleared || isSameTyping;
  return { ...score, moves: score.moves + (isFree ? 0 : 1), isHintPaid: undefined };
}

export function afterHint(score: Score): Score {
  return score.isHintPaid ? score : { ...score, hints: score.hints + 1, isHintPaid: true };
}

/**
 * The new score, if the answer wins, and with fewer strokes than this try has won with before. An answer that came
 * with the puzzle wins nothing, since nobody knows what it cost.
 */
export function afterVerdict<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>): Score | undefined {
  if (!result.judged?.verdict.ok || score.moves === 0 || isOver(scoring, score)) return undefined;
  const isBetter = !score.finish || scoring.strokes(score.moves, result) < score.finish.strokes;
  return isBetter ? finished(scoring, score, result, false) : undefined;
}

export function afterGivingUp<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>): Score {
  return finished(scoring, score, result, true);
}

function finished<K extends Kind>(scoring: Scoring<K>, score: Score, result: Result<K>, gaveUp: boolean): Score {
  const { moves, hints, result: earlier, isSettled } = score;
  const finish = { strokes: scoring.strokes(moves, result), par: scoring.par(result.solved), hints, gaveUp };
  const counts = !earlier || (!isSettled && !gaveUp && finish.strokes < earlier.strokes);
  return {
    ...score,
    finish,
    result: counts ? finish : earlier,
    isSettled: isSettled || gaveUp || !scoring.canImprove || undefined,
  };
}
