// The round's tab: today's date, the code in the address, and what it names.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ifReadable } from '../engine/errors';
import { Button } from '../ui/controls';
import { useLatest } from '../ui/hooks';
import { today, watchToday } from '../ui/today';
import { codeOf, courseOf, ROUND } from './course';
import { addDays } from './dates';
import type { RoundHost, ShowHole } from './host';
import { Play } from './play';
import { Progress } from './progress';

/** A friend in the far east may be two dates ahead of one in the far west. */
const DAYS_AHEAD = 2;

let progress: Progress | undefined;

interface Props {
  page: RoundHost;
  code: string;
  showHole: ShowHole;
}

export function RoundScreen({ page, code, showHole }: Props): VNode {
  const say = page.state.language.round;
  const [date, setDate] = useState(today);
  const [hasDayTurned, setHasDayTurned] = useState(false);
  const latest = useLatest({ code, date });
  useLayoutEffect(
    () =>
      watchToday(() => {
        // The round on show stays, under its own date.
        if (latest.current.code === ROUND) page.chooseRound(codeOf({ is: 'day', date: latest.current.date }));
        setDate(today());
        setHasDayTurned(true);
      }),
    [],
  );

  const course = useMemo(() => ifReadable(() => courseOf(code, date)), [code, date]);
  const open = (next: string): void => {
    page.chooseRound(next === codeOf({ is: 'day', date }) ? ROUND : next, 'pushState');
    setHasDayTurned(false);
    // On a phone, the ways to other rounds lie far below the board.
    scrollTo(0, 0);
    document.getElementById(`tab-${ROUND}`)?.focus();
  };
  const offerToday = (text: string): VNode => (
    <div class="banner" role="status">
      <p>{text}</p>
      <Button onClick={() => open(ROUND)}>{say.playToday}</Button>
    </div>
  );
  if (!course) return offerToday(say.noSuchRound);
  if (course.is === 'day' && course.date > addDays(date, DAYS_AHEAD)) return offerToday(say.notOutYet(course.date));

  progress ??= new Progress(page.storage);
  const isToday = course.is === 'day' && course.date === date;
  const banner = hasDayTurned && !isToday ? offerToday(say.newRound) : undefined;
  return <Play key={codeOf(course)} {...{ page, course, progress, say, open, banner, showHole }} today={date} />;
}
