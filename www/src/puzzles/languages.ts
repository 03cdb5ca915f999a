// The words of each language. English is always here, and Ukrainian is loaded when it is first wanted.

import type { Kind } from '../engine/puzzle';
import type { OwnWords } from '../screens/puzzle/words';
import { english } from '../words/english';
import type { LanguageTag, Words } from '../words/words';
import { KINDS, PUZZLES } from '.';

export interface Language {
  words: Words;
  own: Pick<OwnWords, Kind>;
}

export const ENGLISH = {
  words: english,
  own: Object.fromEntries(KINDS.map((kind) => [kind, PUZZLES[kind].english])),
} as Language;

let fetchUkrainian = (): Promise<Language> => Promise.reject(new Error('no Ukrainian was provided'));
let loading: Promise<Language> | undefined;
let ukrainian: Language | undefined;

/** Each build fetches the Ukrainian words in its own way. */
export function provideUkrainian(fetcher: () => Promise<Language>): void {
  fetchUkrainian = fetcher;
}

/** The language, if it is here already. */
export function loadedLanguage(tag: LanguageTag): Language | undefined {
  return tag === 'en' ? ENGLISH : ukrainian;
}

/** Gives English if the words do not come. The next call then tries again. */
export async function loadLanguage(tag: LanguageTag): Promise<Language> {
  if (tag === 'en') return ENGLISH;
  try {
    loading ??= fetchUkrainian();
    ukrainian = await loading;
    return ukrainian;
  } catch (error) {
    console.warn('Fairway could not load its Ukrainian words.', error);
    loading = undefined;
    return ENGLISH;
  }
}
