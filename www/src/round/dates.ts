// Dates as `YYYY-MM-DD`. They are worked on in UTC, where every day is as long as any other.

import { addDays } from '../ui/today';

const A_MONDAY = '2024-01-01';

function dateOf(date: string): Date {
  return new Date(`${date}T00:00Z`);
}

/** The first day of the month that is `months` after the date's own. */
export function monthFrom(date: string, months: number): string {
  const moved = dateOf(date);
  moved.setUTCMonth(moved.getUTCMonth() + months, 1);
  return moved.toISOString().slice(0, 10);
}

/** Monday is 0, and Sunday is 6. */
export function weekdayOf(date: string): number {
  return (dateOf(date).getUTCDay() + 6) % 7;
}

interface CalendarWords {
  day(date: string): string;
  month(date: string): string;
  /** Their short names, starting with Monday. */
  weekdays: string[];
}

export function calendarOf(locale: string): CalendarWords {
  const format = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const formatter = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    return (date) => formatter.format(dateOf(date));
  };
  const week = Array.from({ length: 7 }, (_, at) => addDays(A_MONDAY, at));
  return {
    day: format({ dateStyle: 'full' }),
    month: format({ month: 'long', year: 'numeric' }),
    weekdays: week.map(format({ weekday: 'short' })),
  };
}
