// One line that says what to do on the solver's board, until it has been done.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { isTouchScreen } from '../ui/pointer';
import type { SolverContext } from './context';
import { NextSteps } from './next-steps';

/** Stands in for `Host.followedCues` where the host has none. */
const gamesWithCueFollowed = new WeakSet<object>();

export function Cue<K extends Kind>(context: SolverContext<K>): VNode | null {
  const { puzzle, game, solver, state, host, puzzleWords } = context;
  const { edit, doc } = state;
  const solved = state.picture?.solved;
  const text = doc[solver.cue.field];
  const before = useRef(text);
  // An example or a file is not the person's own move.
  const isOwnMove = text !== before.current && (edit?.by === 'board' || (edit?.by === 'person' && !edit.replaced));
  const isDone = isOwnMove || (host.followedCues?.has(puzzle.kind) ?? gamesWithCueFollowed.has(game));
  useLayoutEffect(() => {
    before.current = text;
    if (!isOwnMove) return;
    gamesWithCueFollowed.add(game);
    host.followedCues?.add(puzzle.kind);
  }, [text]);
  const mouse = host.is === 'page' ? 'mouse and keys' : 'mouse';
  const input = isTouchScreen() ? 'touch' : mouse;
  const cue = useMemo(
    () => !isDone && solved && solver.cue.text(solved, input, puzzleWords),
    [isDone, solved, puzzleWords],
  );

  if (state.mode !== 'play') return null;
  if (isDone) return host.is === 'page' ? <NextSteps {...context} /> : null;
  return cue ? <p class="cue">{cue}</p> : null;
}
