// One line that says what to do on the solver's board, until it has been done.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { isTouchScreen } from '../ui/pointer';
import type { SolverContext } from './context';
import { NextSteps } from './next-steps';

/** Those of the games whose host remembers nothing. */
const followed = new WeakSet<object>();

export function Cue<K extends Kind>(context: SolverContext<K>): VNode | null {
  const { puzzle, game, solver, state, host, own } = context;
  const { edit, doc } = state;
  const solved = state.picture?.solved;
  const text = doc[solver.cue.field];
  const before = useRef(text);
  // An example or a file is not the person's own move.
  const isOwnMove = text !== before.current && (edit?.by === 'board' || (edit?.by === 'person' && !edit.replaced));
  const isDone = isOwnMove || (host.tried?.has(puzzle.kind) ?? followed.has(game));
  useLayoutEffect(() => {
    before.current = text;
    if (!isOwnMove) return;
    followed.add(game);
    host.tried?.add(puzzle.kind);
  }, [text]);
  const means = isTouchScreen() ? 'touch' : host.is === 'page' ? 'mouse and keys' : 'mouse';
  const cue = useMemo(() => !isDone && solved && solver.cue.text(solved, means, own), [isDone, solved, own]);

  if (state.mode !== 'play') return null;
  if (isDone) return host.is === 'page' ? <NextSteps {...context} /> : null;
  return cue ? <p class="cue">{cue}</p> : null;
}
