// Runs jobs in short slices, in a worker or on the main thread.

import { JOBS, type JobName, type Jobs, type Steps } from './jobs';

export interface Job<J extends JobName = JobName> {
  name: J;
  request: Jobs[J]['request'];
}

/** A command with a `job` starts it. One without cancels the job that has this id. */
export interface Command {
  id: number;
  job?: Job;
}

export interface Reply {
  id: number;
  report: Jobs[JobName]['report'];
  isLast: boolean;
}

interface RunningJob {
  name: JobName;
  steps: Steps<JobName>;
}

const SLICE_MS = 6;

export class Slicer {
  readonly #running = new Map<number, RunningJob>();
  /** A message starts each slice. A resolved promise would let no other event in, and a timer may be throttled. */
  readonly #channel = new MessageChannel();
  readonly #reply: (reply: Reply) => void;
  #isScheduled = false;

  constructor(reply: (reply: Reply) => void) {
    this.#reply = reply;
    this.#channel.port1.onmessage = () => this.#runSlice();
  }

  send({ id, job }: Command): void {
    this.#running.get(id)?.steps.return(undefined);
    this.#running.delete(id);
    if (job) this.#running.set(id, { name: job.name, steps: start(job) });
    this.#schedule();
  }

  close(): void {
    for (const id of this.#running.keys()) this.send({ id });
    this.#channel.port1.close();
  }

  #schedule(): void {
    if (this.#isScheduled || this.#running.size === 0) return;
    this.#isScheduled = true;
    this.#channel.port2.postMessage(null);
  }

  #runSlice(): void {
    this.#isScheduled = false;
    const running = [...this.#running];
    // Someone is waiting for an analysis, so it goes ahead of any search.
    const next = running.find(([, { name }]) => name === 'analyse') ?? running[0];
    if (next) this.#advance(...next);
    this.#schedule();
  }

  /** Takes steps of a search until the slice is over, or one step of an analysis. */
  #advance(id: number, job: RunningJob): void {
    const deadline = performance.now() + SLICE_MS;
    while (this.#running.has(id) && performance.now() < deadline) {
      const { done = false, value } = job.steps.next();
      if (done) this.#running.delete(id);
      if (value) this.#reply({ id, report: value, isLast: done });
      if (job.name === 'analyse') break;
    }
  }
}

function start<J extends JobName>({ name, request }: Job<J>): Steps<J> {
  return JOBS[name](request);
}
