// Runs jobs in short slices, in a worker or on the main thread.

import { JOBS, type Lane, type Lanes, type Steps } from './jobs';

/** Starts a job in a lane, or with no request only stops what runs there. */
export interface Order<L extends Lane = Lane> {
  lane: L;
  id: number;
  request: Lanes[L]['request'] | undefined;
}

export interface Reply {
  lane: Lane;
  id: number;
  report: Lanes[Lane]['report'];
}

const SLICE_MS = 6;

export class Slicer {
  readonly #running = new Map<Lane, { id: number; steps: Steps<Lane> }>();
  /** Slices part at a message: a resolved promise would let no other event in, and a timer is throttled. */
  readonly #channel = new MessageChannel();
  readonly #reply: (reply: Reply) => void;
  #isDue = false;

  constructor(reply: (reply: Reply) => void) {
    this.#reply = reply;
    this.#channel.port1.onmessage = () => this.#slice();
  }

  take<L extends Lane>({ lane, id, request }: Order<L>): void {
    this.#running.get(lane)?.steps.return();
    this.#running.delete(lane);
    if (request) this.#running.set(lane, { id, steps: JOBS[lane](request) });
    this.#schedule();
  }

  close(): void {
    for (const { steps } of this.#running.values()) steps.return();
    this.#running.clear();
    this.#channel.port1.close();
  }

  #schedule(): void {
    if (this.#isDue || this.#running.size === 0) return;
    this.#isDue = true;
    this.#channel.port2.postMessage(null);
  }

  #slice(): void {
    this.#isDue = false;
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const lane = this.#running.has('analyse') ? 'analyse' : 'search';
      const job = this.#running.get(lane);
      if (!job) break;
      const { done, value } = job.steps.next();
      if (done) this.#running.delete(lane);
      else if (value) this.#reply({ lane, id: job.id, report: value });
    }
    this.#schedule();
  }
}
