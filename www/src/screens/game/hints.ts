// Hints, in two steps: where to look, and then the move and why.

import { useLayoutEffect } from 'preact/hooks';
import type { Hint } from '#wasm';
import { closeInOn } from '../../board/camera';
import { attempt } from '../../engine/errors';
import { type Kind, withPuzzle } from '../../engine/puzzle';
import type { ShownHint } from '../../game/game';
import { resultIn } from '../../store/state';
import type { Context } from '../context';

export function askForHint<K extends Kind>(context: Context<K>): void {
  const { puzzle, game, stage, words, puzzleWords, announce, notify } = context;
  const shownHint = game.state.standing?.shownHint;
  const result = resultIn(game.state);
  const place = (cell: Hint['cell']): string => puzzle.game.place(cell, puzzleWords);
  // A notice would cover the hint.
  context.host.notices.closeAll();
  // The highlighted cells of a picked clue would cover it too.
  if (puzzle.game.whereToLook) stage.adjust({ picked: undefined });
  stage.scrollIntoView();
  if (shownHint) {
    game.showMove();
    announce(`${place(shownHint.hint.cell)}: ${hintText(context, { ...shownHint, hasMove: true })}`);
    return;
  }
  if (!result?.judged) return;
  const { solved, judged } = result;
  const { value: hint, error } = attempt(() =>
    withPuzzle(puzzle.kind, solved.puzzle, (opened) =>
      opened.hint(judged.answer, puzzle.board.answerIn(solved.solution)),
    ),
  );
  if (hint) {
    game.takeHint(hint);
    const area = words.game.lookBetween(place(hint.look[0] ?? hint.cell), place(hint.look.at(-1) ?? hint.cell));
    announce(puzzle.game.whereToLook ? hintText(context, { hint, hasMove: false }) : area);
  } else {
    notify(error ? words.error(error) : words.game.noHint);
  }
}

export function hintText<K extends Kind>(context: Context<K>, { hint, hasMove }: ShownHint): string {
  const { puzzle, state, words, puzzleWords } = context;
  const where = puzzle.game.whereToLook?.(hint, puzzleWords);
  const look = where ? [where, words.game.pressAgain] : [words.game.look, !hint.isExact && words.game.isInexact];
  const aboutNotes = puzzle.game.aboutNotes?.(hint, state.doc.notes, puzzleWords);
  return [aboutNotes, ...(hasMove ? [words.hint(hint)] : look)].filter(Boolean).join(' ');
}

/** Keeps the marks on the board in step with the hint that is on show. */
export function useHintMarks<K extends Kind>({ state, stage }: Context<K>): void {
  const shownHint = state.standing?.shownHint;
  useLayoutEffect(() => {
    if (!shownHint) return stage.hint(undefined);
    const { hint, hasMove } = shownHint;
    const sign = hint.action === 'remove' ? '−' : String(hint.number ?? '+');
    stage.hint([Int32Array.from(hint.look.flat()), Int32Array.from(hasMove ? hint.cell : []), sign]);
    closeInOn(stage, hint.cell, hint.look);
  }, [shownHint]);
}
