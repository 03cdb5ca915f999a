// A program as an answer for Code Golf Stack Exchange, where posts are in English.

import type { Kind } from '../engine/puzzle';
import { markdownLink } from '../screens/addresses';
import { type Callee, callText, GOLFED, UNKNOWN_CALLEE } from './call';
import { LANGUAGES } from './languages';
import { argumentsOf, bytesOf, inputFormOf, type Program } from './program';
import { golfOf } from './puzzles';
import { titleOf } from './runtimes';

/** Markdown turns a tab into spaces, and drops or changes the other invisible characters. */
const CHANGED_BY_MARKDOWN = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;
const BYTES_PER_ROW = 16;
/** Eight groups of four digits, each with a space after it. */
const HEX_COLUMN_WIDTH = 40;

/** `callee` is the function that the last run found. */
export function postOf(kind: Kind, program: Program, callee: Callee | undefined, link: string | undefined): string {
  const { language, code } = program;
  const bytes = bytesOf(code);
  return [
    `# ${titleOf(language)}, ${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`,
    block(code, LANGUAGES[language].fence),
    howToRun(kind, program, callee),
    ...(CHANGED_BY_MARKDOWN.test(code) ? hexDump(code) : []),
    ...(link ? [markdownLink('Try it in Fairway', link)] : []),
  ].join('\n\n');
}

function howToRun(kind: Kind, program: Program, callee: Callee | undefined): string {
  const form = inputFormOf(program);
  if (form) {
    const sample = golfOf(kind).inputSamples[form].split('⏎').map(inline).join(', ');
    const input = form === 'json' ? 'one line of JSON' : 'these lines';
    return `A full program. It reads ${input} from standard input, and prints the answer: ${sample}.`;
  }
  const answerNotes = {
    returned: '',
    printed: ' It prints the answer.',
    argument: ` It changes the ${golfOf(kind).inPlaceArgument} in place.`,
  };
  return `Called as ${describeCall(kind, program, callee)}.${answerNotes[program.answer]}`;
}

function describeCall(kind: Kind, program: Program, callee: Callee | undefined): string {
  const parameters = argumentsOf(kind, program);
  const call = program.call.trim();
  if (!call) {
    const named = { ...(callee ?? UNKNOWN_CALLEE), name: callee?.name || 'f' };
    const samples = parameters.map(({ sample }) => sample);
    return inline(callText(program.language, named, samples));
  }
  const meanings = parameters
    .filter(({ name, sample }) => name !== sample)
    .map(({ name, sample }) => `\`${name}\` is ${inline(sample)}`);
  if (call.includes(GOLFED))
    meanings.unshift(`\`${GOLFED}\` is ${callee?.name ? inline(callee.name) : 'the function'}`);
  return `${inline(call)}, where ${new Intl.ListFormat('en-GB').format(meanings)}`;
}

/** In the layout of `xxd`, which can turn it back. */
function hexDump(code: string): string[] {
  const bytes = [...new TextEncoder().encode(code)];
  const rows: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_PER_ROW) {
    const row = bytes.slice(at, at + BYTES_PER_ROW);
    const digits = row.map((byte) => byte.toString(16).padStart(2, '0')).join('');
    const characters = String.fromCharCode(...row).replace(/[^ -~]/g, '.');
    const offset = at.toString(16).padStart(8, '0');
    const groups = digits.replace(/.{4}/g, '$& ').padEnd(HEX_COLUMN_WIDTH);
    rows.push(`${offset}: ${groups} ${characters}`);
  }
  return [
    'The code has a tab or a control character, which this page may change. `xxd -r` makes its exact bytes from this hex dump:',
    block(rows.join('\n'), 'lang-none'),
  ];
}

function block(text: string, language: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

function inline(text: string): string {
  const fence = backticksAround(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return fence + padding + text.replace(/\s*\n\s*/g, ' ') + padding + fence;
}

/** More backticks than the text has in a row anywhere, so that the text cannot end its own quoting. */
function backticksAround(text: string, fewest: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  const count = runs.reduce((most, run) => Math.max(most, run.length + 1), fewest);
  return '`'.repeat(count);
}
