// The two workers that all the puzzles on a page share.
//
// An analysis starts at once. A search may need much memory, so it waits for a worker that is running no other search.

import { PooledWorker } from './pooled-worker';
import type { Job, Reply } from './slicer';

const WORKERS = 2;

export class Pool {
  readonly #workers: PooledWorker[];
  readonly #waiting = new Map<number, Job>();
  readonly #listeners = new Map<number, (report: Reply['report']) => void>();
  #lastId = 0;

  constructor(startWorker: () => Promise<Worker | undefined>) {
    this.#workers = Array.from(
      { length: WORKERS },
      () => new PooledWorker(startWorker, (reply) => this.#receive(reply)),
    );
  }

  /** Gives a function that cancels the job. After that, its listener hears nothing more. */
  run(job: Job, listener: (report: Reply['report']) => void): () => void {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.#waiting.set(id, job);
    this.#assign();
    return () => {
      this.#listeners.delete(id);
      this.#waiting.delete(id);
      this.#workers.find((worker) => worker.jobs.has(id))?.send({ id });
      this.#assign();
    };
  }

  #assign(): void {
    const isSearching = (worker: PooledWorker): boolean =>
      [...worker.jobs.values()].some(({ name }) => name === 'search');
    for (const [id, job] of this.#waiting) {
      const candidates = this.#workers.filter((worker) => job.name === 'analyse' || !isSearching(worker));
      const [leastBusy] = candidates.sort((a, b) => a.jobs.size - b.jobs.size);
      if (!leastBusy) continue;
      this.#waiting.delete(id);
      leastBusy.send({ id, job });
    }
  }

  #receive({ id, report, isLast }: Reply): void {
    const listener = this.#listeners.get(id);
    if (isLast) this.#listeners.delete(id);
    this.#assign();
    listener?.(report);
  }
}
