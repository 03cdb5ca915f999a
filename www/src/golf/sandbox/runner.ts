// Gives one language's jobs to workers, one run at a time. A worker that has seen some code never sees any other.

import type { Language } from '../../screens/puzzle/golf-language';
import { LANGUAGES } from '../languages';
import type { Job, Reply } from './protocol';
import type { RemoteWorker } from './remote-worker';
import { WorkerPool } from './worker-pool';

/** Yields a reply for each input. It throws `Unavailable`, or the reason why its run was called off. */
export type RunJob = (job: Job, limitMs: number) => AsyncIterable<Reply>;

export class Runner {
  static readonly #all = new Map<Language, Runner>();
  readonly pool: WorkerPool;
  readonly #language: Language;
  /** The latest worker to be given a job, and the code that it has seen. */
  #current: { code: string; worker: RemoteWorker } | undefined;
  /** Settles when all the runs so far have ended. */
  #queue: Promise<unknown> = Promise.resolve();
  #isRunning = false;

  static of(language: Language): Runner {
    const runner = Runner.#all.get(language) ?? new Runner(language);
    Runner.#all.set(language, runner);
    return runner;
  }

  private constructor(language: Language) {
    this.#language = language;
    this.pool = new WorkerPool(language);
  }

  /** How long the present case has taken. */
  get busyMs(): number {
    return this.#current?.worker.busyMs ?? 0;
  }

  /** Does `work` once the earlier runs have ended. */
  run(signal: AbortSignal, work: (runJob: RunJob) => Promise<void>): Promise<void> {
    const interrupt = (): void => {
      if (this.#current?.worker.busyMs !== undefined) this.#current.worker.stop();
    };
    const run = this.#queue.then(async () => {
      signal.throwIfAborted();
      for (const other of Runner.#all.values()) if (other !== this) other.#stopIdleWorkers();
      signal.addEventListener('abort', interrupt);
      this.#isRunning = true;
      try {
        await work((job, limitMs) => this.#runJob(job, limitMs, signal));
      } finally {
        this.#isRunning = false;
        signal.removeEventListener('abort', interrupt);
        this.pool.startSpares(LANGUAGES[this.#language].spares);
      }
    });
    this.#queue = Promise.allSettled([run]);
    return run;
  }

  async *#runJob(job: Job, limitMs: number, signal: AbortSignal): AsyncGenerator<Reply> {
    const { canBeCleaned, spares } = LANGUAGES[this.#language];
    const needsWorkerPerInput = job.loading === 'each time' && !canBeCleaned;
    let done = 0;
    while (done < job.inputs.length) {
      if (needsWorkerPerInput) this.pool.startSpares(Math.min(spares, job.inputs.length - done));
      const worker = await this.#workerFor(job, signal);
      const inputs = job.inputs.slice(done, needsWorkerPerInput ? done + 1 : undefined);
      for await (const reply of worker.run({ ...job, inputs }, limitMs)) {
        // A program that never replied may have crashed the frame's process, and the spare workers with it.
        if (reply.ending === 'slow') this.pool.dropSpares();
        signal.throwIfAborted();
        done++;
        yield reply;
      }
    }
  }

  async #workerFor({ code, loading }: Job, signal: AbortSignal): Promise<RemoteWorker> {
    signal.throwIfAborted();
    const current = this.#current;
    const mayReuse = loading === 'if need be' || LANGUAGES[this.#language].canBeCleaned;
    if (current?.code === code && !current.worker.isStopped && mayReuse) return current.worker;
    current?.worker.stop();
    this.#current = { code, worker: await this.pool.take(signal) };
    return this.#current.worker;
  }

  /** Frees the memory of its workers, unless a run is using them. */
  #stopIdleWorkers(): void {
    if (this.#isRunning) return;
    this.#current?.worker.stop();
    this.pool.dropSpares();
  }
}
