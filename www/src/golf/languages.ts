// The languages that run in the page.

import type { Language } from '../screens/golf';

interface Facts {
  name: string;
  /** Stack Exchange's name for its highlighting. */
  fence: string;
  /** How long typing must pause before a run starts. */
  pauseMs: number;
  /** Whether its interpreter takes seconds to start, and is therefore kept from run to run. */
  isKeptWarm: boolean;
}

export const LANGUAGES: Record<Language, Facts> = {
  javascript: { name: 'JavaScript', fence: 'lang-js', pauseMs: 50, isKeptWarm: false },
  python: { name: 'Python', fence: 'lang-python', pauseMs: 250, isKeptWarm: true },
  ruby: { name: 'Ruby', fence: 'lang-ruby', pauseMs: 250, isKeptWarm: true },
};

export function isLanguage(value: unknown): value is Language {
  return typeof value === 'string' && Object.hasOwn(LANGUAGES, value);
}
