// <fairway-puzzle> in React's JSX. It is an entry of its own, so that others need no types for React.

import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from 'react';
import type {
  AnswerProperty,
  FairwayAttributes,
  FairwayEventMap,
  FairwayPuzzleElement,
  PuzzleProperty,
} from './element';

export type * from './element';

type Listeners = {
  [Name in keyof FairwayEventMap as `on${Name}`]?: ((event: FairwayEventMap[Name]) => void) | undefined;
};

export type FairwayPuzzleProps = DetailedHTMLProps<HTMLAttributes<FairwayPuzzleElement>, FairwayPuzzleElement> &
  Omit<FairwayAttributes, 'answer'> &
  Listeners & { puzzle?: PuzzleProperty; answer?: AnswerProperty };

/** The element, for a page that may be rendered on a server. */
export function FairwayPuzzle(props: FairwayPuzzleProps): ReactElement;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'fairway-puzzle': FairwayPuzzleProps;
    }
  }
}
