// Gestures on the board, as edits.

import type { Target } from '#wasm';
import { holdStill } from '../board/camera';
import type { Manner, Stroke } from '../board/pointer';
import type { Kind } from '../engine/puzzle';
import { errorIn, positionIn } from '../store/state';
import { pointAt } from '../ui/messages';
import type { Context } from './context';
import type { Brush } from './puzzle/moves';

/** Begins a click or a drag. Each of its targets builds on the document as it is by then. */
export function beginStroke<K extends Kind>(context: Context<K>, manner: Manner = 'tap'): Stroke {
  const { puzzle, game, store, stage, tool, puzzleWords, words, announce, notify } = context;
  // An undo step is this stroke, or all that is typed into one picked square.
  const group = (manner === 'typed' && stage.look.picked) || {};
  let brush: Brush | undefined;
  let previous: Target | undefined;
  return (target: Target) => {
    const { state } = game;
    const position = positionIn(state);
    if (state.mode === 'view' || (manner === 'repeat' && !puzzle.moves.repeats?.(target, state))) return;
    if (state.standing?.isOver) return notify(words.game.isOver);
    if (!position) {
      // A move would overwrite text that cannot be read, or land on a puzzle that is not on the board yet.
      const error = errorIn(state);
      if (!error) return notify(words.stillWorking);
      const root = stage.canvas?.closest('.widget');
      pointAt(root?.querySelector(`[name="${error.field}"]`), error);
      return announce(words.error(error));
    }
    const { picked } = stage.look;
    const isGame = !!state.standing;
    const move = puzzle.moves.move({
      ...position,
      doc: state.doc,
      isGame,
      target,
      picked,
      manner,
      tool,
      previous,
      brush,
      words: puzzleWords,
    });
    previous = target;
    if (!move) return;
    context.host.notices.closeTransient();
    brush = move.brush;
    holdStill(stage);
    stage.adjust({ picked: move.pick });
    const { edit, announcement, isFollowUp, isRefused } = move;
    if (edit)
      store.edit(edit.change, { by: 'board', announcement, group, isFollowUp, isRetraction: isRefused }, edit.position);
    if (isRefused) notify(announcement);
    // The widget announces each edit, so only a move that made none is announced here.
    else if (store.state.revision === state.revision) announce(announcement);
  };
}
