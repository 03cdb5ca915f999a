// The languages that run in the page.

import type { Language } from '../screens/puzzle/golf-language';

interface LanguageInfo {
  name: string;
  /** Stack Exchange's name for its highlighting. */
  fence: string;
  /** The file name that is shown with an error's line and column. */
  file: string;
  /** How long typing must pause before a run starts. */
  pauseMs: number;
  /** Whether its interpreter can be reset, so that the same code can start afresh without a new worker. */
  canBeCleaned: boolean;
  /** How many unused workers are kept ready: as many as a run of a right function needs. */
  spares: number;
}

/** After a function has been called on all the cases in turn, this many are tried again, each as its first call. */
export const FIRST_CALLS = 3;

export const LANGUAGES: Record<Language, LanguageInfo> = {
  javascript: {
    name: 'JavaScript',
    fence: 'lang-js',
    file: 'program.js',
    pauseMs: 30,
    canBeCleaned: false,
    spares: 1 + FIRST_CALLS,
  },
  python: { name: 'Python', fence: 'lang-python', file: 'program.py', pauseMs: 200, canBeCleaned: true, spares: 1 },
  ruby: { name: 'Ruby', fence: 'lang-ruby', file: 'program.rb', pauseMs: 200, canBeCleaned: true, spares: 1 },
};

export function isLanguage(value: unknown): value is Language {
  return typeof value === 'string' && Object.hasOwn(LANGUAGES, value);
}
