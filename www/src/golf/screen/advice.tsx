// What to know or try next, beside the verdict.

import type { VNode } from 'preact';
import type { Kind } from '../../engine/puzzle';
import { Button } from '../../ui/controls';
import { isFullProgram, type Program } from '../program';
import { isRight } from '../run/result';
import { isPassed, type Report } from '../run/trial';
import { shapeLabel } from './call-settings';
import type { GolfContext } from './context';
import { errorOf } from './reasons';

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  program: Program;
  report: Report<K>;
  /** The same code, given its input or asked for its answer in a way that passes. */
  otherWay: Program | undefined;
}

export function Advice<K extends Kind>({ golf, program, report, otherWay }: Props<K>): VNode {
  const { work, say } = golf;
  const error = errorOf(golf, report.failure, program);
  const hint = otherWay ? undefined : hintOf(golf, program, report);
  return (
    <>
      {otherWay && (
        <Button class="offer" onClick={() => work.edit(program.language, otherWay)}>
          {say.otherWay} <code>{shapeLabel(golf, otherWay.shape)}</code>
          {otherWay.answer !== program.answer && ` · ${say.answers[otherWay.answer]}`}
        </Button>
      )}
      {error && <p class="error reason again" aria-hidden="true" data-text={error} />}
      {hint && <p class="hint reason">{hint}</p>}
    </>
  );
}

function hintOf<K extends Kind>(
  { work, say }: GolfContext<K>,
  program: Program,
  report: Report<K>,
): string | undefined {
  const { results, failure, isDone } = report;
  const starter = work.starter(program.language);
  if (isPassed(report)) {
    if (program.code === starter.code) return say.shortenOurs;
    const endsInError = results.some((result) => result && isRight(result) && result.reply?.ending !== 'finished');
    return endsInError ? say.errorAllowed : undefined;
  }
  if (!isDone || !failure?.reply || failure.verdict === 'cannot-run') return undefined;
  if (program.code === starter.code && program.shape !== starter.shape) return say.starterMisfit;
  const { ending, hasRead } = failure.reply;
  if (ending === 'syntax error' || ending === 'slow') return undefined;
  if (!isFullProgram(program) && hasRead) return say.readsInput;
  const mayNeedFlags = isFullProgram(program) ? !hasRead : ending === 'did not load' || ending === 'no function';
  // Code that uses `$_` or `$F` probably expects Ruby's -n or -p, which read each line of the input for it.
  if (mayNeedFlags && program.language === 'ruby' && /\$[_F]\b/.test(program.code))
    return say.cannotRun(say.obstacles.flags());
  return isFullProgram(program) && !hasRead ? say.neverRead : undefined;
}
