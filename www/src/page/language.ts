// The page says more than a widget does.

import { type GolfWords, english as golf } from '../golf';
import { ENGLISH, type Language } from '../puzzles/languages';
import { type RoundWords, english as round } from '../round';

export interface PageLanguage extends Language {
  golf: GolfWords;
  round: RoundWords;
}

export const PAGE_ENGLISH: PageLanguage = { ...ENGLISH, golf, round };
