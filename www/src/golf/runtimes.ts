// What the page says of each language's interpreter.

import type { Language } from '../screens/puzzle/golf-language';
import { LANGUAGES } from './languages';

export function downloadBytesOf(language: Language): number {
  return RUNTIMES[language]?.files.reduce((sum, { size }) => sum + size, 0) ?? 0;
}

/** The language's name, with its version where we supply the interpreter. */
export function titleOf(language: Language): string {
  return [LANGUAGES[language].name, RUNTIMES[language]?.version].filter(Boolean).join(' ');
}

export function licenceOf(language: Language): string | undefined {
  return RUNTIMES[language]?.licence;
}
