// A sandboxed frame, whose workers reach neither the network, storage nor the page. It holds one language's
// interpreter, ready to be started, and never runs a golfer's code itself.

import { addressOf } from '../../engine/release';
import frame from './frame.html';
import { RemoteWorker } from './remote-worker';
import type { Runtime } from './runtime';

/** How long the preferred source of the frame is tried alone, before the other is tried too. */
const HEAD_START_MS = 600;

export class Forbidden extends Error {}

/** Gives the property that a frame loads its page from. */
type FrameSource = () => Partial<HTMLIFrameElement>;

/**
 * The preferred source comes first. An inline frame works offline and from disk, but inherits the page's Content
 * Security Policy. A frame that is loaded from a file has only its own policy.
 */
let sources: FrameSource[] = [() => ({ srcdoc: frame })];
if (!IS_SINGLE_FILE) sources.push(() => ({ src: addressOf('sandbox.html') }));

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #script: string;
  /** Compiles the interpreter, and for Python takes a snapshot of its memory. The other workers start from that image. */
  readonly #imageWorker = new RemoteWorker();

  /** Throws `Forbidden` if the site's policy lets no code run. */
  static async open({ script, files }: Runtime): Promise<Sandbox> {
    const sandbox = await Sandbox.#firstToStart(script);
    try {
      await sandbox.#imageWorker.getReady(files);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    sandbox.#imageWorker.stop();
    return sandbox;
  }

  /** Tries every source of the frame. The one that starts first is kept, and is preferred from then on. */
  static async #firstToStart(script: string): Promise<Sandbox> {
    const attempts = sources.map((source) => ({ source, sandbox: new Sandbox(script) }));
    const starts = attempts.map(async (each, index) => {
      if (index > 0) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      if (await each.sandbox.#start(each.source)) return each;
      throw new Forbidden();
    });
    const first = await Promise.any(starts).catch(() => undefined);
    for (const each of attempts) if (each !== first) each.sandbox.close();
    if (!first) throw new Forbidden();
    sources = [first.source, ...sources.filter((source) => source !== first.source)];
    return first.sandbox;
  }

  private constructor(script: string) {
    this.#script = script;
  }

  /** A worker that has run no code. There is none if the frame is silent, as when a program has killed its process. */
  async newWorker(): Promise<RemoteWorker | undefined> {
    const worker = new RemoteWorker();
    this.#launch(worker);
    if (!(await worker.hasStarted())) return undefined;
    await worker.getReady();
    return worker;
  }

  /** Its workers end with it. */
  close(): void {
    this.#imageWorker.stop();
    this.#frame.remove();
  }

  async #start(source: FrameSource): Promise<boolean> {
    if (this.#imageWorker.isStopped) return false;
    this.#frame.setAttribute('sandbox', 'allow-scripts');
    this.#frame.addEventListener('load', () => this.#launch(this.#imageWorker), { once: true });
    document.body.append(Object.assign(this.#frame, source(), { hidden: true }));
    return this.#imageWorker.hasStarted();
  }

  #launch(worker: RemoteWorker): void {
    this.#frame.contentWindow?.postMessage(this.#script, '*', worker.ports);
  }
}
