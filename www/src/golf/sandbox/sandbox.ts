// A worker inside a sandboxed frame, where a golfer's code reaches neither the network, storage nor the page.
//
// The code shares the worker with ours, and could forge its messages. So they are taken only as text of limited length.

import { addressOf } from '../../engine/release';
import frameSource from './frame.html';
import { type Call, ENDINGS, MOST_OUTPUT, type Reply } from './protocol';

/** A frame whose script is forbidden says nothing, so only silence tells of it. */
const [HEAD_START_MS, PATIENCE_MS] = [600, 6000];
/** An interpreter that has its files and is still not ready by now has been killed, or is stuck. */
const LONGEST_START_MS = 180_000;

export class Forbidden extends Error {}

const SILENCE: Reply = { ending: 'slow', text: '', printed: '', logged: '', isBroken: true };

/** Inline, the frame works offline and from disk, but inherits the page's policy. As a file it has only its own. */
let ways: Partial<HTMLIFrameElement>[] = [{ srcdoc: frameSource }];
if (!IS_SINGLE_FILE) ways.push({ src: addressOf('sandbox.html') });

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();
  /** Ends the present wait for a message. */
  #hear: ((message: unknown) => void) | undefined;
  #isStopped = false;

  /** Throws `Forbidden` if the site's policy lets no code run. */
  static async open(script: string, files: ArrayBuffer[]): Promise<Sandbox> {
    const sandbox = await Sandbox.#firstToStart(script);
    sandbox.#channel.port1.postMessage(files);
    const message = await sandbox.#next(LONGEST_START_MS);
    if (message === 'ready') return sandbox;
    sandbox.stop();
    throw new Error(textIn(Object(message).failure) || 'it did not answer');
  }

  static async #firstToStart(script: string): Promise<Sandbox> {
    const tries = ways.map((way) => ({ way, sandbox: new Sandbox() }));
    const starts = tries.map(async (each, turn) => {
      if (turn > 0) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      if (await each.sandbox.#start(each.way, script)) return each;
      throw new Forbidden();
    });
    const first = await Promise.any(starts).catch(() => undefined);
    for (const each of tries) if (each !== first) each.sandbox.stop();
    if (!first) throw new Forbidden();
    ways = [first.way, ...ways.filter((way) => way !== first.way)];
    return first.sandbox;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** A call that outlasts `waitMs`, or breaks its interpreter, stops the sandbox. */
  async call(call: Call, waitMs: number): Promise<Reply> {
    this.#channel.port1.postMessage(call);
    const reply = replyIn(await this.#next(waitMs));
    if (reply.isBroken) this.stop();
    return reply;
  }

  /** The worker ends with its frame. */
  stop(): void {
    this.#isStopped = true;
    this.#frame.remove();
    this.#channel.port1.close();
    this.#hear?.(undefined);
  }

  async #start(way: Partial<HTMLIFrameElement>, script: string): Promise<boolean> {
    if (this.#isStopped) return false;
    const [frame, { port1, port2 }] = [this.#frame, this.#channel];
    // A message that nobody asked for can only be the golfer's, and may be the first of a flood.
    port1.onmessage = ({ data }) => (this.#hear ? this.#hear(data) : this.stop());
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(script, '*', [port2]), { once: true });
    document.body.append(Object.assign(frame, way, { hidden: true }));
    return (await this.#next(PATIENCE_MS)) === 'started';
  }

  /** The next message, or `undefined` if none comes in time. */
  #next(waitMs: number): Promise<unknown> {
    return new Promise((resolve) => {
      const hear = (message?: unknown): void => {
        clearTimeout(timer);
        this.#hear = undefined;
        resolve(message);
      };
      const timer = setTimeout(hear, this.#isStopped ? 0 : waitMs);
      this.#hear = hear;
    });
  }
}

function replyIn(message: unknown): Reply {
  const { ending: claimed, text, printed, logged, isBroken } = Object(message);
  const ending = ENDINGS.find((known) => known === claimed);
  if (!ending) return SILENCE;
  return { ending, text: textIn(text), printed: textIn(printed), logged: textIn(logged), isBroken: !!isBroken };
}

function textIn(value: unknown): string {
  return typeof value === 'string' ? value.slice(0, MOST_OUTPUT) : '';
}
