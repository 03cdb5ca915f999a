// What the Golf screen needs of the page around it.

import type { Kind } from '../../engine/puzzle';
import type { SavedFields } from '../../storage/saved-fields';
import type { Observable } from '../../ui/hooks';

export interface LinkedProgram {
  kind: Kind;
  code: string;
  /** Whether the reader looks at it, and not at their own. */
  isChosen: boolean;
}

export interface GolfHost extends Observable<{ program: LinkedProgram | undefined }> {
  record(key: string): SavedFields;
  /** Turns to the linked program, or to the reader's own. */
  chooseProgram(isChosen: boolean): void;
  closeProgram(): void;
}
