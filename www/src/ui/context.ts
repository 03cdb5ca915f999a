// What every part of one widget shares.

import type { Kind } from '../api/public';
import type { Session } from '../state/session';
import type { Words } from '../words/words';

export const MODES = ['play', 'view', 'challenge'] as const;
export type Mode = (typeof MODES)[number];

export interface Context<K extends Kind = Kind> {
  session: Session<K>;
  words: Words;
  mode: Mode;
  /** Fairway's own page, that page bare in someone's frame, or someone's article. */
  home: 'page' | 'frame' | 'article';
  /** Opens the code from a saved file, or throws. */
  openCode(code: string): void;
  /** Fires when the widget is taken down. */
  signal: AbortSignal;
  /** Tells a screen reader. */
  announce(text: string): void;
}
