// What the Golf screen needs of the page around it.

import type { Kind } from '../../engine/puzzle';
import type { Observable } from '../../notifier';
import type { Storage } from '../../storage/storage';
import type { GolfWords } from './english';

export interface LinkedProgram {
  kind: Kind;
  code: string;
  /** Whether the reader looks at it, and not at their own. */
  isChosen: boolean;
}

export interface GolfHost extends Observable<{ program: LinkedProgram | undefined; language: { golf?: GolfWords } }> {
  readonly storage: Storage;
  /** Turns to the linked program, or to the reader's own. */
  chooseProgram(isChosen: boolean): void;
  closeProgram(): void;
}
