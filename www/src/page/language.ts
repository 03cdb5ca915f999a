// The page says more than a widget does.

import type { GolfWords } from '../golf';
import { ENGLISH, type Language } from '../puzzles/languages';
import { type RoundWords, english as round } from '../round';

export interface PageLanguage extends Language {
  /** Its English comes with the Golf screen's other parts. */
  golf?: GolfWords;
  round: RoundWords;
}

export const PAGE_ENGLISH: PageLanguage = { ...ENGLISH, round };
