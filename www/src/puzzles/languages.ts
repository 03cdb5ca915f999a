// The words of each language. English is always here, and Ukrainian is loaded when it is first wanted.

import type { Kind } from '../engine/puzzle';
import type { WordsByKind } from '../screens/puzzle/words';
import { english } from '../words/english';
import type { LanguageTag, Words } from '../words/words';
import { KINDS, PUZZLES } from '.';

export interface Translation {
  words: Words;
  puzzleWords: Pick<WordsByKind, Kind>;
}

export const ENGLISH = {
  words: english,
  puzzleWords: Object.fromEntries(KINDS.map((kind) => [kind, PUZZLES[kind].english])),
} as Translation;

let fetchUkrainian = (): Promise<Translation> => Promise.reject(new Error('no Ukrainian was provided'));
let loading: Promise<Translation> | undefined;
let ukrainian: Translation | undefined;

/** Each build fetches the Ukrainian words in its own way. */
export function provideUkrainian(fetcher: () => Promise<Translation>): void {
  fetchUkrainian = fetcher;
}

/** The language, if it is here already. */
export function loadedLanguage(tag: LanguageTag): Translation | undefined {
  return tag === 'en' ? ENGLISH : ukrainian;
}

/** Gives English if the words do not come. The next call then tries again. */
export async function loadLanguage(tag: LanguageTag): Promise<Translation> {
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
