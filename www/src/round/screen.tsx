// The round's tab: today's date, the code in the address, and what it names.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ifReadable } from '../engine/errors';
import { ROUND } from '../game/holes';
import { KEYS } from '../storage/keys';
import { Button } from '../ui/controls';
import { focusTab } from '../ui/focus-tab';
import { useLatest } from '../ui/hooks';
import { addDays, today, watchToday } from '../ui/today';
import { codeOf, courseOf, DAYS_AHEAD, kindIn } from './course';
import type { RoundWords } from './english';
import type { RoundHost, ShowHole } from './host';
import { Play } from './play';
import { Progress } from './progress';

let progress: Progress | undefined;

interface Props {
  page: RoundHost;
  code: string;
  showHole: ShowHole;
}

export function RoundScreen({ page, code, showHole }: Props): VNode {
  const say = page.state.language.round;
  const [date, setDate] = useState(today);
  const [dateAtMount] = useState(date);
  const latest = useLatest({ code, date });
  useLayoutEffect(
    () =>
      watchToday(() => {
        // At midnight the round on show stays, and the address gains its date.
        if (latest.current.code === ROUND) page.chooseRound(codeOf({ is: 'day', date: latest.current.date }));
        setDate(today());
      }),
    [],
  );

  const course = useMemo(() => ifReadable(() => courseOf(code, date)), [code, date]);
  const open = (next: string): void => {
    // The lessons lead back to the round that they were taken from.
    page.storage.record(KEYS.round).set({ from: next.startsWith(`${ROUND}.lessons`) ? code : undefined });
    page.chooseRound(next === codeOf({ is: 'day', date }) ? ROUND : next, 'pushState');
    // On a phone, the buttons that open other rounds are far below the board.
    scrollTo(0, 0);
    focusTab(ROUND);
  };
  // The code that was open when this screen was mounted, or when the date last changed.
  const codeAtDateChange = useMemo(() => code, [date]);
  useLayoutEffect(() => {
    // Says that a newer round is out, but not to someone who has just chosen an earlier day themselves.
    if (course?.is !== 'day' || course.date >= date || code !== codeAtDateChange) return undefined;
    // Nor to someone who has just come by link to a round that they have not begun.
    if (date === dateAtMount && progress?.stateOf(course.date) === 'new') return undefined;
    const currentWords = (): RoundWords => page.state.language.round;
    const action = { label: () => currentWords().playToday, go: () => open(ROUND) };
    return page.notices.show({ say: () => currentWords().newRound, action });
  }, [date, code]);

  const offerToday = (text: string): VNode => (
    <div class="banner" role="status">
      <p>{text}</p>
      <Button onClick={() => open(ROUND)}>{say.playToday}</Button>
    </div>
  );
  if (!course) return offerToday(say.noSuchRound);
  if (course.is === 'day' && course.date > addDays(date, DAYS_AHEAD)) return offerToday(say.notOutYet(course.date));

  progress ??= new Progress(page.storage);
  const linkedKind = kindIn(code);
  const props = { page, course, linkedKind, progress, say, open, showHole, today: date };
  return <Play key={`${codeOf(course)} ${linkedKind}`} {...props} />;
}
