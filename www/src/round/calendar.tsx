// A month of rounds, each marked by how it went.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../ui/controls';
import { addDays } from '../ui/today';
import type { RoundContext } from './context';
import { codeOf } from './course';
import { monthFrom, weekdayOf } from './dates';
import type { DayState } from './progress';

const SIGNS: Record<DayState, string> = { new: '', begun: '…', played: '●', finished: '✓', par: '★' };

export function Calendar({ course, today, progress, say, open }: RoundContext): VNode {
  const chosen = course.is === 'day' ? course.date : undefined;
  const [monthStart, setMonthStart] = useState(monthFrom(chosen ?? today, 0));
  const latest = progress.latestDay(today);
  const nextMonthStart = monthFrom(monthStart, 1);
  const dates = Array.from({ length: 31 }, (_, at) => addDays(monthStart, at)).filter((date) => date < nextMonthStart);
  return (
    <div class="calendar">
      <div class="month">
        <IconButton icon="left" label={say.earlierMonth} onClick={() => setMonthStart(monthFrom(monthStart, -1))} />
        <h3 aria-live="polite">{say.month(monthStart)}</h3>
        <IconButton
          icon="right"
          label={say.laterMonth}
          isUnavailable={nextMonthStart > latest}
          onClick={() => setMonthStart(nextMonthStart)}
        />
      </div>
      <div class="days">
        {say.weekdays.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((date) => {
          const state = progress.stateOf(date);
          return (
            <Button
              key={date}
              class={state}
              style={{ gridColumn: weekdayOf(date) + 1 }}
              data-sign={SIGNS[state]}
              aria-label={say.day(date, state)}
              aria-current={date === chosen}
              disabled={date > latest}
              onClick={() => open(codeOf({ is: 'day', date }))}
            >
              {Number(date.slice(-2))}
            </Button>
          );
        })}
      </div>
      <p class="hint">{say.legend}</p>
    </div>
  );
}
