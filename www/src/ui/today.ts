// The date on the person's own clock.

/** A timer set for midnight would miss it after sleep, a journey or a change of the clocks. */
const CHECK_EVERY_MS = 15_000;

/** As `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Gives a function that stops watching. */
export function watchToday(onChange: () => void): () => void {
  let known = today();
  const check = (): void => {
    if (known === today()) return;
    known = today();
    onChange();
  };
  const timer = setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** In UTC, where every day is as long as any other. */
export function addDays(date: string, days: number): string {
  const moved = new Date(`${date}T00:00Z`);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}
