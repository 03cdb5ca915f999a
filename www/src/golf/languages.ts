// The languages that run in the page.

import type { Language } from '../screens/puzzle/golf-language';

interface Facts {
  name: string;
  /** Stack Exchange's name for its highlighting. */
  fence: string;
  /** The name under which its errors are placed. */
  file: string;
  /** How long typing must pause before a run starts. */
  pauseMs: number;
  /** Whether its interpreter can be made as new, for the same code to start again. Else that takes another worker. */
  canBeCleaned: boolean;
  /** How many new workers stand ready: as many as a run of a right function takes. */
  spares: number;
}

/** Besides the row of all the cases, a function is tried on this many as its first call. */
export const FIRST_CALLS = 3;

export const LANGUAGES: Record<Language, Facts> = {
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
