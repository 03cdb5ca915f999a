// The entry of `fairway-puzzles/react`: the element as a component that a server can render.

import 'fairway:embed';
import { createElement, type ReactElement, useSyncExternalStore } from 'react';
import type { FairwayPuzzleProps } from './react-types';

const TAG = 'fairway-puzzle';

function watchDefinition(onDefined: () => void): () => void {
  void customElements.whenDefined(TAG).then(onDefined);
  return () => undefined;
}

/**
 * React sets neither properties nor listeners on a tag that it hydrates, nor properties on one that is not defined yet.
 * So a plain box keeps the widget's place until hydration is over and the element is defined.
 */
export function FairwayPuzzle(props: FairwayPuzzleProps): ReactElement {
  const isReady = useSyncExternalStore(
    watchDefinition,
    () => !!customElements.get(TAG),
    () => false,
  );
  const { id, className, style, children } = props;
  return isReady ? createElement(TAG, props) : createElement('div', { id, className, style }, children);
}
