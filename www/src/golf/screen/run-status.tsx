// The one line that says how a program stands.

import type { ComponentChildren, VNode } from 'preact';
import type { Kind } from '../../engine/puzzle';
import { Button } from '../../ui/controls';
import { useObserved } from '../../ui/hooks';
import { LANGUAGES } from '../languages';
import { bytesOf, MAX_BYTES, type Program } from '../program';
import { downloadBytesOf } from '../runtimes';
import type { GolfContext } from './context';
import { Summary, SummaryLine } from './summary';
import type { Run } from './use-run';

interface Props<K extends Kind> {
  golf: GolfContext<K>;
  program: Program;
  /** The run of the program as it is now, if that has reported anything yet. */
  run: Run<K> | undefined;
  mayStart: boolean;
  isWaitingToBeAsked: boolean;
  onStart(): void;
}

export function RunStatus<K extends Kind>(props: Props<K>): VNode {
  const { golf, program, run, mayStart, isWaitingToBeAsked, onStart } = props;
  const { say, context } = golf;
  const { name } = LANGUAGES[program.language];
  const preparation = useObserved(golf.parts.Runner.of(program.language).pool);
  const line = (text: string, more?: ComponentChildren, isNews = true): VNode => (
    <SummaryLine golf={golf} text={text} verdict="none" isNews={isNews}>
      {more}
    </SummaryLine>
  );
  const button = (label: string): VNode => <Button onClick={onStart}>{label}</Button>;

  if (!mayStart) return line(bytesOf(program.code) > MAX_BYTES ? say.tooLong(MAX_BYTES) : context.words.refused);
  if (isWaitingToBeAsked) return line(say.notRunYet, button(say.run));
  if (run?.is === 'interrupted') return line(say.interrupted, button(say.run));
  if (run?.is === 'unavailable') {
    const { why, message } = run.error;
    const mayRetry = why !== 'single file' && why !== 'disk';
    return line(say.unavailable[why](name, message), mayRetry && button(context.words.page.tryAgain));
  }
  if (run) return <Summary golf={golf} report={run.report} />;
  if (preparation?.is === 'downloading') {
    const size = downloadBytesOf(program.language);
    const progress = <progress aria-label={say.progress} max={size} value={preparation.bytes} />;
    return line(say.downloading(name, preparation.bytes / 1e6, size / 1e6), progress, false);
  }
  if (preparation) return line(say.starting(name), <progress aria-label={say.progress} />);
  return line(say.running, null, false);
}
