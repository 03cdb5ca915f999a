// One worker in a sandbox, as the page sees it.
//
// A golfer's code shares the worker with ours, and could forge its messages. So only as many are taken as were asked
// for, and only as text of limited length.

import { ENDINGS, isAmong, type Job, LOAD_FAILURES, MOST_EARLY_WRITES, type Reply, type Stream } from './protocol';

/** A frame whose script is forbidden says nothing, so only silence tells of it. */
const PATIENCE_MS = 6000;
/** An interpreter that has its files and is still not ready by now has been killed, or is stuck. */
const LONGEST_START_MS = 180_000;
const MOST_NAME = 100;

export class RemoteWorker {
  /** For the frame to take: the worker's own port, and the one that ends it. */
  readonly ports: MessagePort[];
  readonly #port: MessagePort;
  readonly #stopPort: MessagePort;
  readonly #inbox: unknown[] = [];
  #mostMessages = 2;
  #wake: (() => void) | undefined;
  #isStopped = false;
  #waitingSince: number | undefined;

  constructor() {
    const own = new MessageChannel();
    const stopper = new MessageChannel();
    this.ports = [own.port2, stopper.port2];
    this.#port = own.port1;
    this.#stopPort = stopper.port1;
    this.#port.onmessage = ({ data }) => {
      // A message that nobody asked for can only be the golfer's, and may be the first of a flood.
      if (this.#mostMessages-- <= 0) return this.stop();
      this.#inbox.push(data);
      this.#wake?.();
    };
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** How long the present case has taken, if there is one. */
  get busyMs(): number | undefined {
    return this.#waitingSince && performance.now() - this.#waitingSince;
  }

  async hasStarted(): Promise<boolean> {
    return (await this.#next(performance.now() + PATIENCE_MS)) === 'started';
  }

  /** The first worker of a frame needs the files. This throws if the interpreter cannot start. */
  async getReady(files?: ArrayBuffer[]): Promise<void> {
    if (files) this.#port.postMessage(files);
    const message = await this.#next(performance.now() + LONGEST_START_MS);
    if (message === 'ready') return;
    this.stop();
    throw new Error(textIn(Object(message).failure, 1000) || 'it did not answer');
  }

  /**
   * Yields at least one reply. They end early if the code does not load, or if the worker is stopped: by a case that
   * outlasts `limitMs` or spends it, or by a caller who leaves while it is still at work.
   */
  async *run(job: Job, limitMs: number): AsyncGenerator<Reply> {
    let awaited = job.inputs.length;
    this.#mostMessages = awaited * (MOST_EARLY_WRITES + 1);
    this.#port.postMessage(job);
    try {
      while (awaited > 0) {
        const reply = await this.#nextReply(limitMs, job.mostOutput);
        awaited = reply.isSpent || isAmong(LOAD_FAILURES, reply.ending) ? 0 : awaited - 1;
        if (reply.isSpent) this.stop();
        yield reply;
      }
    } finally {
      this.#mostMessages = 0;
      if (awaited > 0 || this.#inbox.length > 0) this.stop();
    }
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#stopPort.postMessage('stop');
    this.#stopPort.close();
    this.#port.close();
    this.#wake?.();
  }

  async #nextReply(limitMs: number, mostOutput: number): Promise<Reply> {
    const start = performance.now();
    const written: Record<Stream, string> = { printed: '', logged: '' };
    this.#waitingSince = start;
    let message = Object(await this.#next(start + limitMs));
    while (message.stream === 'printed' || message.stream === 'logged') {
      written[message.stream as Stream] += textIn(message.text, mostOutput / MOST_EARLY_WRITES);
      message = Object(await this.#next(start + limitMs));
    }
    this.#waitingSince = undefined;
    const silence = { ...written, ending: 'slow', hasRead: true, ms: limitMs, isSpent: true };
    return replyIn(isAmong(ENDINGS, message.ending) ? message : silence, mostOutput);
  }

  /** The next message, or `undefined` if none comes by the deadline. */
  async #next(deadline: number): Promise<unknown> {
    if (this.#inbox.length === 0 && !this.#isStopped) {
      let timer = 0;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, deadline - performance.now());
      });
      clearTimeout(timer);
    }
    return this.#inbox.shift();
  }
}

function replyIn(message: Record<keyof Reply, unknown>, mostOutput: number): Reply {
  const { name, arity, isMethod } = Object(message.callee);
  // One character more than the limit shows the judge that it was passed.
  const most = mostOutput + 1;
  return {
    ending: isAmong(ENDINGS, message.ending) ? message.ending : 'slow',
    text: typeof message.text === 'string' ? textIn(message.text, most) : undefined,
    line: numberIn(message.line),
    column: numberIn(message.column),
    printed: textIn(message.printed, most),
    logged: textIn(message.logged, most),
    hasRead: !!message.hasRead,
    callee: message.callee
      ? { name: textIn(name, MOST_NAME), arity: numberIn(arity) ?? -1, isMethod: !!isMethod }
      : undefined,
    isFirstCall: !!message.isFirstCall,
    ms: numberIn(message.ms) ?? 0,
    isSpent: !!message.isSpent,
  };
}

function textIn(value: unknown, most: number): string {
  return typeof value === 'string' ? value.slice(0, most) : '';
}

function numberIn(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}
