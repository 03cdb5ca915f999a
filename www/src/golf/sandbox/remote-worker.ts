// One worker in a sandbox, as the page sees it.
//
// A golfer's code shares the worker with ours, and could forge its messages. So only as many are taken as were asked
// for, and only as text of limited length.

import { ENDINGS, isAmong, type Job, LOAD_FAILURES, MAX_EARLY_WRITES, type Reply, type Stream } from './protocol';

/** A frame whose script is forbidden reports no error, so only a timeout can detect it. */
const STARTED_TIMEOUT_MS = 6000;
/** An interpreter that has its files and is still not ready by now has been killed, or is stuck. */
const READY_TIMEOUT_MS = 180_000;
const MAX_NAME_CHARACTERS = 100;
const MAX_FAILURE_CHARACTERS = 1000;

export class RemoteWorker {
  /** For the frame to take: the worker's own port, and the one that ends it. */
  readonly ports: MessagePort[];
  readonly #port: MessagePort;
  readonly #stopPort: MessagePort;
  readonly #inbox: unknown[] = [];
  /** How many more messages will be accepted. The first two are `started` and `ready`. */
  #messagesLeft = 2;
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
      if (this.#messagesLeft <= 0) return this.stop();
      this.#messagesLeft--;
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
    return (await this.#next(performance.now() + STARTED_TIMEOUT_MS)) === 'started';
  }

  /** The first worker of a frame needs the files. This throws if the interpreter cannot start. */
  async getReady(files?: ArrayBuffer[]): Promise<void> {
    if (files) this.#port.postMessage(files);
    const message = await this.#next(performance.now() + READY_TIMEOUT_MS);
    if (message === 'ready') return;
    this.stop();
    throw new Error(toText(Object(message).failure, MAX_FAILURE_CHARACTERS) || 'it did not answer');
  }

  /**
   * Yields at least one reply. The replies end early if the code does not load, or if the worker is stopped. It is
   * stopped when a case outlasts `limitMs`, when a reply says that it is spent, and when the caller leaves early.
   */
  async *run(job: Job, limitMs: number): AsyncGenerator<Reply> {
    let repliesLeft = job.inputs.length;
    this.#messagesLeft = repliesLeft * (MAX_EARLY_WRITES + 1);
    this.#port.postMessage(job);
    try {
      while (repliesLeft > 0) {
        const reply = await this.#nextReply(limitMs, job.outputLimit);
        const endsJob = reply.isSpent || isAmong(LOAD_FAILURES, reply.ending);
        repliesLeft = endsJob ? 0 : repliesLeft - 1;
        if (reply.isSpent) this.stop();
        yield reply;
      }
    } finally {
      this.#messagesLeft = 0;
      if (repliesLeft > 0 || this.#inbox.length > 0) this.stop();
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

  async #nextReply(limitMs: number, outputLimit: number): Promise<Reply> {
    const start = performance.now();
    const written: Record<Stream, string> = { printed: '', logged: '' };
    this.#waitingSince = start;
    let message = Object(await this.#next(start + limitMs));
    while (message.stream === 'printed' || message.stream === 'logged') {
      written[message.stream as Stream] += toText(message.text, outputLimit / MAX_EARLY_WRITES);
      message = Object(await this.#next(start + limitMs));
    }
    this.#waitingSince = undefined;
    const timedOut = { ...written, ending: 'slow', hasRead: true, ms: limitMs, isSpent: true };
    return toReply(isAmong(ENDINGS, message.ending) ? message : timedOut, outputLimit);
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

/** Makes a well-formed reply from a message that may be forged. */
function toReply(message: Record<keyof Reply, unknown>, outputLimit: number): Reply {
  const { name, arity, isMethod } = Object(message.callee);
  // One character more than the limit shows the judge that the limit was exceeded.
  const most = outputLimit + 1;
  return {
    ending: isAmong(ENDINGS, message.ending) ? message.ending : 'slow',
    text: typeof message.text === 'string' ? toText(message.text, most) : undefined,
    line: toNumber(message.line),
    column: toNumber(message.column),
    printed: toText(message.printed, most),
    logged: toText(message.logged, most),
    hasRead: !!message.hasRead,
    callee: message.callee
      ? { name: toText(name, MAX_NAME_CHARACTERS), arity: toNumber(arity) ?? -1, isMethod: !!isMethod }
      : undefined,
    isFirstCall: !!message.isFirstCall,
    ms: toNumber(message.ms) ?? 0,
    isSpent: !!message.isSpent,
  };
}

function toText(value: unknown, most: number): string {
  return typeof value === 'string' ? value.slice(0, most) : '';
}

function toNumber(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}
