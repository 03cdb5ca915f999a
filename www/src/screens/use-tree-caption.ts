// The spanning tree in words, worked out once for each solution.

import { useMemo } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { resultIn } from '../store/state';
import type { Context } from './context';
import { treeCaptionOf } from './shown';

export function useTreeCaption<K extends Kind>(context: Context<K>): string | undefined {
  const { state, puzzleWords } = context;
  return useMemo(() => treeCaptionOf(context), [resultIn(state)?.solved, state.showing.is, puzzleWords]);
}
