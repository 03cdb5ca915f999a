// Gives one language's jobs to workers, one run at a time. A worker that has seen some code never sees any other.

import type { Language } from '../../screens/puzzle/golf-language';
import { LANGUAGES } from '../languages';
import type { Job, Reply } from './protocol';
import type { RemoteWorker } from './remote-worker';
import { Supply } from './supply';

/** Yields a reply for each input. It throws `Unavailable`, or the reason why its run was called off. */
export type Perform = (job: Job, limitMs: number) => AsyncIterable<Reply>;

export class Runner {
  static readonly #all = new Map<Language, Runner>();
  readonly supply: Supply;
  readonly #language: Language;
  #used: { code: string; worker: RemoteWorker } | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #isRunning = false;

  static of(language: Language): Runner {
    const runner = Runner.#all.get(language) ?? new Runner(language);
    Runner.#all.set(language, runner);
    return runner;
  }

  private constructor(language: Language) {
    this.#language = language;
    this.supply = new Supply(language);
  }

  /** How long the present case has taken. */
  get busyMs(): number {
    return this.#used?.worker.busyMs ?? 0;
  }

  /** Does `work` once the earlier runs have ended. */
  run(signal: AbortSignal, work: (perform: Perform) => Promise<void>): Promise<void> {
    const interrupt = (): void => {
      if (this.#used?.worker.busyMs !== undefined) this.#used.worker.stop();
    };
    const run = this.#turn.then(async () => {
      signal.throwIfAborted();
      for (const other of Runner.#all.values()) if (other !== this) other.#rest();
      signal.addEventListener('abort', interrupt);
      this.#isRunning = true;
      try {
        await work((job, limitMs) => this.#perform(job, limitMs, signal));
      } finally {
        this.#isRunning = false;
        signal.removeEventListener('abort', interrupt);
        this.supply.stock(LANGUAGES[this.#language].spares);
      }
    });
    this.#turn = Promise.allSettled([run]);
    return run;
  }

  async *#perform(job: Job, limitMs: number, signal: AbortSignal): AsyncGenerator<Reply> {
    const { canBeCleaned, spares } = LANGUAGES[this.#language];
    const takesWorkerEach = job.loading === 'each time' && !canBeCleaned;
    let done = 0;
    while (done < job.inputs.length) {
      if (takesWorkerEach) this.supply.stock(Math.min(spares, job.inputs.length - done));
      const worker = await this.#workerFor(job, signal);
      const inputs = job.inputs.slice(done, takesWorkerEach ? done + 1 : undefined);
      for await (const reply of worker.run({ ...job, inputs }, limitMs)) {
        // A program that fell silent may have taken the process with it, and the spares too.
        if (reply.ending === 'slow') this.supply.dropSpares();
        signal.throwIfAborted();
        done++;
        yield reply;
      }
    }
  }

  async #workerFor({ code, loading }: Job, signal: AbortSignal): Promise<RemoteWorker> {
    signal.throwIfAborted();
    const used = this.#used;
    const isFit = loading === 'if need be' || LANGUAGES[this.#language].canBeCleaned;
    if (used?.code === code && !used.worker.isStopped && isFit) return used.worker;
    used?.worker.stop();
    this.#used = { code, worker: await this.supply.take(signal) };
    return this.#used.worker;
  }

  /** Gives back the memory of its workers. */
  #rest(): void {
    if (this.#isRunning) return;
    this.#used?.worker.stop();
    this.supply.dropSpares();
  }
}
