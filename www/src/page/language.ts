// The page's words: those of a widget, with Golf's and the round's.

import type { GolfWords } from '../golf';
import { ENGLISH, type Translation } from '../puzzles/languages';
import { type RoundWords, english as round } from '../round';

export interface PageLanguage extends Translation {
  /** Its English comes with the Golf screen's other parts. */
  golf?: GolfWords;
  round: RoundWords;
}

export const PAGE_ENGLISH: PageLanguage = { ...ENGLISH, round };
