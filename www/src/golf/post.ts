// A program as an answer for Code Golf Stack Exchange, where posts are in English.

import type { Kind } from '../engine/puzzle';
import { LANGUAGES } from './languages';
import { bytesOf, type Program, shapeOf } from './program';
import { titleOf } from './sandbox/runtime';

export function postOf(kind: Kind, program: Program, link: string | undefined): string {
  const { language, code } = program;
  const bytes = bytesOf(code);
  // The fence is longer than any run of backticks in the code, which therefore cannot close it.
  const fence = '`'.repeat(1 + (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2));
  return [
    `# ${titleOf(language)}, ${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`,
    `${fence}${LANGUAGES[language].fence}\n${code}\n${fence}`,
    `Called as \`${shapeOf(kind, program).sample}\`.`,
    ...(link ? [`[Try it in Fairway](${link.replaceAll('(', '%28').replaceAll(')', '%29')})`] : []),
  ].join('\n\n');
}
