// Work that may take longer than a frame, as generators that can be stopped between steps.

import type { FlatSolution, Slime } from '#wasm';
import { Owned, using } from '../api/instance';
import type { Kind } from '../api/public';
import { paceOf } from '../api/search';
import type { Doc } from '../state/doc';
import { type Analysis, analyse, openDoc, type Request } from './analyse';

export interface SearchRequest {
  doc: Doc;
  timeLimitMs: number | undefined;
  /** The size of the network that is on show. */
  toBeat: number;
}

export interface SearchReport {
  /** From 0 to 1, which it is only in the last report. */
  progress: number;
  solution?: FlatSolution;
}

/** Each lane runs one job at a time, and a new job takes the place of the last. */
export interface Lanes {
  analyse: { request: Request<Kind>; report: Analysis<Kind> };
  search: { request: SearchRequest; report: SearchReport };
}

export type Lane = keyof Lanes;
export type Steps<L extends Lane> = Generator<Lanes[L]['report'] | undefined, void>;

const REPORT_EVERY_MS = 100;
/** Drawing the networks on the way may take about a tenth of the time. */
const SEARCHING_PER_DRAWING = 10;

export const JOBS: { [L in Lane]: (request: Lanes[L]['request']) => Steps<L> } = {
  *analyse(request) {
    yield analyse(request);
  },

  *search({ doc, timeLimitMs, toBeat }) {
    const search = new Owned(() =>
      using(
        () => openDoc('slime', doc) as Slime,
        (slime) => slime.search(),
      ),
    );
    const pace = paceOf(timeLimitMs);
    let [shown, reportAt, drawAt] = [toBeat, performance.now() + REPORT_EVERY_MS, 0];
    try {
      while (search.use((it) => it.advance(pace(it)))) {
        const now = performance.now();
        if (now < reportAt) {
          yield;
          continue;
        }
        reportAt = now + REPORT_EVERY_MS;
        const solution = search.use((it) => (now > drawAt && it.size() < shown ? it.solution() : undefined));
        if (solution)
          [shown, drawAt] = [solution.cells.length / 2, now + SEARCHING_PER_DRAWING * (performance.now() - now)];
        yield { progress: Math.min(0.99, search.use(pace)), solution };
      }
      const solution = search.use((it) => it.solution());
      yield { progress: 1, solution: solution.cells.length / 2 <= shown ? solution : undefined };
    } catch {
      // After a trap, the network on show is still right.
      yield { progress: 1 };
    } finally {
      search.free();
    }
  },
};
