// How many cases are right.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { FAILURES, type Verdict } from '../run/result';
import { failsToLoad, isPassed, type Report } from '../run/trial';
import type { GolfContext } from './context';

interface LineProps<K extends Kind> {
  golf: GolfContext<K>;
  text: string;
  verdict: 'right' | 'wrong' | 'unfinished' | 'none';
  /** Whether a screen reader is to hear it. Progress would drown everything else. */
  isNews: boolean;
  children?: ComponentChildren;
}

export function SummaryLine<K extends Kind>({ golf, text, verdict, isNews, children }: LineProps<K>): VNode {
  useLayoutEffect(() => void (isNews && golf.context.announce(text)), [text, isNews]);
  return (
    <>
      <p class="result" part="status" data-verdict={verdict}>
        {text}
      </p>
      {children}
    </>
  );
}

export function Summary<K extends Kind>({ golf, report }: { golf: GolfContext<K>; report: Report<K> }): VNode {
  const { say } = golf;
  const { results, smallest, isDone } = report;
  const countOf = (verdict: Verdict | undefined): number => results.filter((each) => each?.verdict === verdict).length;
  const [all, right, notRun] = [results.length, countOf('right'), countOf(undefined)];
  if (failsToLoad(report)) return <SummaryLine golf={golf} text={say.didNotLoad} verdict="wrong" isNews />;
  if (!isDone) {
    return (
      <SummaryLine
        golf={golf}
        text={say.soFar(all - notRun, all, !!smallest)}
        verdict={smallest ? 'wrong' : 'none'}
        isNews={false}
      >
        <progress aria-label={say.progress} max={all} value={all - notRun} />
      </SummaryLine>
    );
  }
  const tally = [
    ...FAILURES.filter(countOf).map((verdict) => say.tally[verdict](countOf(verdict))),
    ...(notRun > 0 ? [say.notRun(notRun)] : []),
  ];
  const text = smallest && right === all ? say.stillFails(all) : say.summary(right, all);
  return (
    <SummaryLine golf={golf} text={text} verdict={isPassed(report) ? 'right' : 'wrong'} isNews>
      {tally.length > 0 && <p class="hint tally">{tally.join(' · ')}</p>}
    </SummaryLine>
  );
}
