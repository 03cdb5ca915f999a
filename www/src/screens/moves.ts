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
  const { puzzle, game, store, stage, own, words, announce, setNotice } = context;
  // All that is typed into one picked square is undone together.
  const group = (manner === 'typed' && stage.look.picked) || {};
  let brush: Brush | undefined;
  let previous: Target | undefined;
  return (target: Target) => {
    const { state } = game;
    const [position, error] = [positionIn(state), errorIn(state)];
    if (state.mode === 'view') return;
    if (state.standing?.isOver) {
      setNotice(words.game.isOver);
      announce(words.game.isOver);
      return;
    }
    if (!position) {
      // A move would overwrite text that cannot be read, or land on a puzzle that is not on the board yet.
      const root = stage.canvas?.closest('.widget');
      if (error) pointAt(root?.querySelector(`[name="${error.field}"]`), error);
      announce(error ? words.error(error) : words.working);
      return;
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
      previous,
      brush,
      words: own,
    });
    previous = target;
    if (!move) return;
    setNotice(move.isRefused ? move.said : undefined);
    brush = move.brush;
    holdStill(stage);
    stage.adjust({ picked: move.pick });
    if (move.made)
      store.edit(
        move.made.change,
        { by: 'board', said: move.said, group, isFollowUp: move.isFollowUp },
        move.made.position,
      );
    if (store.state.revision === state.revision) announce(move.said);
  };
}
