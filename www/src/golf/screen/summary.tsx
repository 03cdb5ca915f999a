// How many cases are right.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { FAILURES, isRight, type Verdict } from '../run/result';
import { failsToLoad, isPassed, type Report } from '../run/trial';
import type { GolfContext } from './context';

interface LineProps<K extends Kind> {
  golf: GolfContext<K>;
  text: string;
  /** What to do about it, in smaller type. */
  advice?: string | undefined;
  verdict: 'right' | 'wrong' | 'unfinished' | 'none';
  /** Whether a screen reader is to hear it. Progress would drown everything else. */
  isNews: boolean;
  children?: ComponentChildren;
}

export function SummaryLine<K extends Kind>({ golf, text, advice, verdict, isNews, children }: LineProps<K>): VNode {
  // The last verdict must not stand in the live region while another is on its way.
  const news = isNews ? [text, advice].join(' ').trim() : '';
  useLayoutEffect(() => golf.context.announce(news), [news]);
  return (
    <>
      <p class="result" part="status" data-verdict={verdict}>
        {text}
        {advice && <small> {advice}</small>}
      </p>
      {children}
    </>
  );
}

export function Summary<K extends Kind>({ golf, report }: { golf: GolfContext<K>; report: Report<K> }): VNode {
  const { say } = golf;
  const { results, failure, twoCalls, isDone } = report;
  const countOf = (verdict: Verdict | undefined): number => results.filter((each) => each?.verdict === verdict).length;
  const all = results.length;
  const right = countOf('right');
  const notRun = countOf(undefined);
  if (failsToLoad(report)) return <SummaryLine golf={golf} text={say.didNotLoad} verdict="wrong" isNews />;
  if (failure?.verdict === 'cannot-run' && !failure.isOutsidePromises)
    return <SummaryLine golf={golf} text={say.notHere} verdict="unfinished" isNews />;
  if (!isDone) {
    const hasFailed = !!failure && !failure.isOutsidePromises;
    return (
      <SummaryLine
        golf={golf}
        text={say.soFar(notRun, hasFailed)}
        verdict={hasFailed ? 'wrong' : 'none'}
        isNews={false}
      >
        <progress aria-label={say.progress} max={all} value={all - notRun} />
      </SummaryLine>
    );
  }
  const outside = results.filter((each) => each?.isOutsidePromises && !isRight(each)).length;
  const tally = [
    ...FAILURES.filter(countOf).map((verdict) => say.tally[verdict](countOf(verdict))),
    ...(notRun > 0 ? [say.notRun(notRun)] : []),
    ...(outside > 0 ? [say.outsideCount(outside)] : []),
  ];
  const text = twoCalls && failure === twoCalls.later ? say.notReusable : say.summary(right, all);
  // A program that fails only outside the challenge's promises has passed, and is not shown as wrong.
  const verdictWithFailures = isPassed(report) ? 'unfinished' : 'wrong';
  const verdict = right === all ? 'right' : verdictWithFailures;
  return (
    <SummaryLine golf={golf} text={text} verdict={verdict} isNews>
      {tally.length > 0 && <p class="hint tally">{tally.join(' · ')}</p>}
    </SummaryLine>
  );
}
