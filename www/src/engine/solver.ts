// What a store asks of the engine.

import { type Analysis, analyse, analyseIfQuick, type Request } from './analyse';
import { JOBS, type SearchReport, type SearchRequest } from './jobs';
import { Pool } from './pool';
import type { Kind } from './puzzle';
import { startWorker } from './start-worker';

/** Stops a job. Its listener hears nothing after that. */
export type Cancel = () => void;

export interface Solver {
  /** The analysis, unless it would outlast a frame. */
  analyseIfQuick<K extends Kind>(request: Request<K>): Analysis<K> | undefined;
  analyse<K extends Kind>(request: Request<K>, listener: (analysis: Analysis<K>) => void): Cancel;
  search<K extends Kind>(request: SearchRequest<K>, listener: (report: SearchReport<K>) => void): Cancel;
  /** `analyse` and `search` on this thread, however long they take. */
  analyseNow<K extends Kind>(request: Request<K>): Analysis<K>;
  searchNow<K extends Kind>(request: SearchRequest<K>): SearchReport<K>;
}

/** The search waits a moment after a large first solution, so as not to compete with the frame that draws it. */
const LARGE_SIZE = 2000;
const HEAD_START_MS = 40;

const pool = new Pool(startWorker);

export const solver: Solver = {
  analyseIfQuick,
  analyse: <K extends Kind>(request: Request<K>, listener: (analysis: Analysis<K>) => void) =>
    pool.run({ name: 'analyse', request }, (report) => listener(report as Analysis<K>)),

  search<K extends Kind>(request: SearchRequest<K>, listener: (report: SearchReport<K>) => void) {
    const start = (): void => {
      cancel = pool.run({ name: 'search', request }, (report) => listener(report as SearchReport<K>));
    };
    const timer = setTimeout(start, request.sizeToBeat > LARGE_SIZE ? HEAD_START_MS : 0);
    let cancel: Cancel = () => clearTimeout(timer);
    return () => cancel();
  },

  analyseNow: analyse,
  searchNow<K extends Kind>(request: SearchRequest<K>) {
    const steps = JOBS.search(request);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value as SearchReport<K>;
  },
};
