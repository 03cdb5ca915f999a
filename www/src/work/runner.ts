// Sends jobs to a worker, or runs them here in slices where none can start. Only a lane's latest job is heard.

import type { Lane, Lanes } from './jobs';
import { type Order, type Reply, Slicer } from './slicer';
import { startWorker } from './start-worker';

type Listener = (report: never) => void;

export class Runner {
  readonly #latest = new Map<Lane, { order: Order; listener: Listener | undefined }>();
  #lastId = 0;
  #staff: { take(order: Order): void; close(): void } | undefined;
  #isClosed = false;

  constructor() {
    startWorker().then((worker) => this.#hire(worker));
  }

  run<L extends Lane>(lane: L, request: Lanes[L]['request'], listener: (report: Lanes[L]['report']) => void): void {
    this.#give({ lane, id: ++this.#lastId, request }, listener);
  }

  stop(lane: Lane): void {
    if (this.#latest.get(lane)?.listener) this.#give({ lane, id: ++this.#lastId, request: undefined }, undefined);
  }

  close(): void {
    this.#isClosed = true;
    this.#latest.clear();
    this.#staff?.close();
  }

  #give(order: Order, listener: Listener | undefined): void {
    this.#latest.set(order.lane, { order, listener });
    this.#staff?.take(order);
  }

  #hear({ lane, id, report }: Reply): void {
    const latest = this.#latest.get(lane);
    if (latest?.order.id !== id) return;
    if (!('progress' in report) || report.progress === 1) this.#latest.delete(lane);
    latest.listener?.(report as never);
  }

  #hire(worker: Worker | undefined): void {
    this.#staff?.close();
    if (worker) {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
      worker.onerror = () => this.#hire(undefined);
      this.#staff = { take: (order) => worker.postMessage(order), close: () => worker.terminate() };
    } else {
      this.#staff = new Slicer((reply) => this.#hear(reply));
    }
    if (this.#isClosed) this.#staff.close();
    for (const { order } of this.#latest.values()) this.#staff.take(order);
  }
}
