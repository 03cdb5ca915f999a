import { english } from './english';
import { ukrainian } from './ukrainian';

/** Everything that the interface says. Each language has this same shape, so none can miss a message. */
export type Words = typeof english;

export const LANGUAGES: readonly Words[] = [english, ukrainian];

/** The language asked for, or else the first of the browser's that we have. */
export function wordsFor(language: string | null): Words {
  const wanted = [language ?? '', ...navigator.languages].map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.flatMap((tag) => LANGUAGES.filter((words) => words.language === tag))[0] ?? english;
}
