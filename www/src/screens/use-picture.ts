// Keeps the picture on a stage in step with the state.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board, ReplayStep } from '#wasm';
import { type Kind, withPuzzle } from '../engine/puzzle';
import type { Result } from '../store/state';
import type { Context } from './context';
import { otherAnswer, shownIn } from './shown';

export function boardOf<K extends Kind>(context: Context<K>, result: Result<K>): Board {
  const { puzzle, state, layout } = context;
  const ours = puzzle.board.answerIn(result.solved.solution);
  const answer = otherAnswer(context, result);
  const board = withPuzzle(puzzle.kind, result.solved.puzzle, (opened) => opened.board(answer, ours));
  board.setPencilMarks(state.doc.notes);
  if (state.standing) board.arrangeForGame();
  else if (layout === 'figure') board.arrangeForFigure();
  return board;
}

/**
 * Puts the state's picture on the stage, and returns its description for a screen reader. `onMoment` is called with
 * what the replay's current step did.
 */
export function usePicture<K extends Kind>(
  context: Context<K>,
  onMoment?: (moment: ReplayStep | undefined) => void,
): string {
  const { puzzle, state, stage, puzzleWords } = context;
  const { picture, showing } = state;
  const solved = picture?.solved;
  const answer = picture && otherAnswer(context, picture);
  const step = showing.is === 'replay' ? showing.step : undefined;
  const outcome = showing.is === 'outcome' ? showing.index : undefined;
  const spanningTree = showing.is === 'tree';
  const before = useRef(solved);

  useLayoutEffect(() => {
    if (!picture || !solved) return;
    stage.show(() => boardOf(context, picture));
    const mayAnimate = !state.standing && state.edit && outcome === undefined;
    if (mayAnimate && before.current && puzzle.board.animates?.(before.current.puzzle, solved.puzzle)) stage.animate();
    before.current = solved;
  }, [solved, answer, state.doc.notes]);
  useLayoutEffect(() => {
    stage.adjust({ outcome, spanningTree });
    const moment = stage.seek(step);
    onMoment?.(moment);
  }, [solved, step, outcome, spanningTree]);

  return useMemo(
    () => (picture ? puzzle.board.describe(shownIn(context, picture), puzzleWords) : ''),
    [solved, answer, puzzleWords],
  );
}
