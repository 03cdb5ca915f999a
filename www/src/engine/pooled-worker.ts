// One worker and the jobs that it has been given. It is started when there is work, replaced when it fails,
// and ended when it has been idle, which is the only way to give back wasm memory.

import { type Command, type Job, type Reply, Slicer } from './slicer';

const IDLE_MS = 4000;
/**
 * How long a busy worker may be silent: first the original, and then the one that replaces it. After two failures, the
 * jobs run on the main thread.
 */
const TIMEOUTS_MS = [3000, 6000];
/** Reading cannot be interrupted, so a long text earns more time. */
const READING_MS_PER_CHARACTER = 0.002;

/** A worker, or the main thread standing in for one. */
interface Runner {
  send(command: Command): void;
  close(): void;
}

export class PooledWorker {
  readonly jobs = new Map<number, Job>();
  readonly #startWorker: () => Promise<Worker | undefined>;
  readonly #onReply: (reply: Reply) => void;
  #runner: Runner | 'starting' | undefined;
  /** How many workers have failed since one last finished a job. */
  #failures = 0;
  #timer = 0;

  constructor(startWorker: () => Promise<Worker | undefined>, onReply: (reply: Reply) => void) {
    this.#startWorker = startWorker;
    this.#onReply = onReply;
  }

  send(command: Command): void {
    if (command.job) this.jobs.set(command.id, command.job);
    else this.jobs.delete(command.id);
    if (!this.#runner) {
      void this.#start();
    } else if (this.#runner !== 'starting') {
      this.#runner.send(command);
      this.#restartTimer();
    }
  }

  async #start(): Promise<void> {
    this.#runner = 'starting';
    const worker = this.#failures < TIMEOUTS_MS.length ? await this.#startWorker() : undefined;
    const runner = worker ? this.#runnerOf(worker) : new Slicer((reply) => this.#receive(reply));
    this.#runner = runner;
    for (const [id, job] of this.jobs) runner.send({ id, job });
    this.#restartTimer();
  }

  #runnerOf(worker: Worker): Runner {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onmessageerror = () => this.#replace('its reply could not be read');
    worker.onerror = (event) => {
      event.preventDefault();
      this.#replace(event.message);
    };
    return { send: (command) => worker.postMessage(command), close: () => worker.terminate() };
  }

  #receive(reply: Reply): void {
    const isWanted = this.jobs.has(reply.id);
    if (reply.isLast) {
      this.jobs.delete(reply.id);
      if (!(this.#runner instanceof Slicer)) this.#failures = 0;
    }
    this.#restartTimer();
    if (isWanted) this.#onReply(reply);
  }

  /** The timer ends a worker that stays idle, and replaces one that stays silent while it has jobs. */
  #restartTimer(): void {
    clearTimeout(this.#timer);
    if (this.jobs.size === 0) {
      this.#timer = setTimeout(() => this.#close(), IDLE_MS);
    } else if (!(this.#runner instanceof Slicer)) {
      const texts = [...this.jobs.values()].flatMap(({ request }) => Object.values(request.doc));
      const readingMs = texts.reduce((ms, text) => ms + text.length * READING_MS_PER_CHARACTER, 0);
      const timeoutMs = (TIMEOUTS_MS[this.#failures] ?? 0) + readingMs;
      this.#timer = setTimeout(() => this.#replace('it stopped answering'), timeoutMs);
    }
  }

  #replace(cause: string): void {
    console.warn(`A Fairway worker failed (${cause}). Its jobs start again.`);
    this.#failures++;
    this.#close();
    if (this.jobs.size > 0) void this.#start();
  }

  #close(): void {
    clearTimeout(this.#timer);
    if (this.#runner === 'starting') return;
    this.#runner?.close();
    this.#runner = undefined;
  }
}
