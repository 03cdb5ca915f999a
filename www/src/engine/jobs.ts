// Work that may take longer than a frame, as generators that can be stopped between steps.

import { type Analysis, analyse, type Found, foundBy, type Request } from './analyse';
import { startBudget } from './budget';
import { type ErrorReport, reportOf } from './errors';
import { WasmObject } from './instance';
import { type Kind, type Texts, withDocument } from './puzzle';

export interface SearchRequest<K extends Kind> {
  kind: K;
  doc: Texts;
  /** Without one the work is fixed, so that everyone sees the same par for the same puzzle. */
  timeLimitMs: number | undefined;
  /** The size of the solution that is on show, and its lower bound. */
  sizeToBeat: number;
  lowerBound: number;
}

export interface SearchReport<K extends Kind> {
  /** From 0 to 1. Only the last report has 1. */
  progress: number;
  found?: Found<K> | undefined;
  error?: ErrorReport;
}

export interface Jobs<K extends Kind = Kind> {
  analyse: { request: Request<K>; report: Analysis<K> };
  search: { request: SearchRequest<K>; report: SearchReport<K> };
}

export type JobName = keyof Jobs;
/** A running job. It yields a report, or `undefined` just to give a chance to stop it, and returns its last report. */
export type Steps<J extends JobName> = Generator<Jobs[J]['report'] | undefined, Jobs[J]['report'] | undefined>;

const REPORT_EVERY_MS = 100;
/** The time from one layout of a solution to the next, as a multiple of how long the layout took. */
const LAYOUT_SPACING = 10;
/** A progress of 1 would mean that the search is over. */
const ALMOST_DONE = 0.99;

export const JOBS: { [J in JobName]: (request: Jobs[J]['request']) => Steps<J> } = {
  *analyse(request) {
    // Requests that came while an earlier one ran get their chance to cancel this one.
    yield;
    return analyse(request);
  },

  *search({ kind, doc, timeLimitMs, sizeToBeat, lowerBound }) {
    const search = new WasmObject(() => withDocument(kind, doc, (opened) => opened.search()));
    const shareSpent = startBudget(timeLimitMs);
    let shownSize = sizeToBeat;
    let laidOutBound = lowerBound;
    let reportAt = performance.now() + REPORT_EVERY_MS;
    let layOutAt = 0;
    const unlessWorse = (found: Found<Kind> | undefined) => (found && found.size <= shownSize ? found : undefined);
    try {
      search.use((it) => it.raiseLowerBound(lowerBound));
      while (search.use((it) => it.advance(shareSpent(it)))) {
        const now = performance.now();
        if (now < reportAt) {
          yield;
          continue;
        }
        reportAt = now + REPORT_EVERY_MS;
        const hasGained = search.use((it) => it.size() < shownSize || it.lowerBound() > laidOutBound);
        const found = now > layOutAt && hasGained ? search.use(foundBy) : undefined;
        if (found) {
          shownSize = Math.min(shownSize, found.size);
          laidOutBound = found.lowerBound;
          layOutAt = now + LAYOUT_SPACING * (performance.now() - now);
        }
        yield { progress: Math.min(ALMOST_DONE, search.use(shareSpent)), found: unlessWorse(found) };
      }
      return { progress: 1, found: unlessWorse(search.use(foundBy)) };
    } catch (error) {
      return { progress: 1, error: reportOf(error) };
    } finally {
      search.free();
    }
  },
};
