// Why a case has its verdict, in words and as a place in the code.

import type { Kind } from '../../engine/puzzle';
import { LANGUAGES } from '../languages';
import type { Program } from '../program';
import { isRight, type Result } from '../run/result';
import { isAmong, OBSTACLES } from '../sandbox/protocol';
import type { GolfContext } from './context';
import type { Place } from './editor';

/** If a program gave nothing and that is wrong, no answer is drawn, though the judge reads it as an empty one. */
export function answerToDraw<K extends Kind>(result: Result<K> | undefined): Result<K>['answer'] {
  return result && (isRight(result) || result.output.trim()) ? result.answer : undefined;
}

/** The first reason for the verdict, or nothing if the answer is right. */
export function reasonOf<K extends Kind>(golf: GolfContext<K>, result: Result<K>, program?: Program): string {
  const { say, context } = golf;
  const { verdict, reply, refusal, faults } = result;
  if (verdict === 'right') return '';
  if (verdict === 'too-slow') return say.tooSlow;
  if (verdict === 'crashed') return errorOf(golf, result, program) ?? say.noFunction;
  if (verdict === 'cannot-run' && isAmong(OBSTACLES, reply?.ending))
    return say.cannotRun(say.obstacles[reply.ending](reply.text ?? ''));
  if (!result.output.trim() && reply?.ending !== 'flooded') return say.noOutput;
  if (refusal) return context.words.error(refusal);
  const [fault] = faults;
  return fault ? context.words.fault(fault) : '';
}

/** The error that the program ended in, with its place. */
export function errorOf<K extends Kind>(
  { say }: GolfContext<K>,
  result: Result<K> | undefined,
  program: Program | undefined,
): string | undefined {
  const { ending, text } = result?.reply ?? {};
  if (!text || !program || result?.verdict === 'cannot-run') return undefined;
  if (ending === 'bad call') return say.badCall(text);
  const place = placeOf(result, program);
  if (!place) return text;
  const where = [LANGUAGES[program.language].file, place.line, place.column].filter(Boolean).join(':');
  return `${text} (${where})`;
}

/** Code that ends too soon has its error past the end, and that is shown on its last character. */
export function placeOf<K extends Kind>(result: Result<K> | undefined, { code }: Program): Place | undefined {
  const { line, column } = result?.reply ?? {};
  if (!line) return undefined;
  const lines = code.trimEnd().split('\n');
  const length = (lines[line - 1] ?? lines.at(-1) ?? '').length;
  if (line > lines.length) return { line: lines.length, column: length };
  return { line, column: column && Math.min(column, length) };
}
