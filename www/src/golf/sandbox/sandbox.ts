// A sandboxed frame, whose workers reach neither the network, storage nor the page. It holds one language's
// interpreter, ready to be started, and never runs a golfer's code itself.

import { addressOf } from '../../engine/release';
import frame from './frame.html';
import { RemoteWorker } from './remote-worker';
import type { Runtime } from './runtime';

const HEAD_START_MS = 600;

export class Forbidden extends Error {}

/** Gives what a frame needs in order to load. */
type Way = () => Partial<HTMLIFrameElement>;

/** Inline, the frame works offline and from disk, but inherits the page's policy. As a file it has only its own. */
let ways: Way[] = [() => ({ srcdoc: frame })];
if (!IS_SINGLE_FILE) ways.push(() => ({ src: addressOf('sandbox.html') }));

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #script: string;
  /** Makes the image that the other workers start from. */
  readonly #first = new RemoteWorker();

  /** Throws `Forbidden` if the site's policy lets no code run. */
  static async open({ script, files }: Runtime): Promise<Sandbox> {
    const sandbox = await Sandbox.#firstToStart(script);
    try {
      await sandbox.#first.getReady(files);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    sandbox.#first.stop();
    return sandbox;
  }

  static async #firstToStart(script: string): Promise<Sandbox> {
    const tries = ways.map((way) => ({ way, sandbox: new Sandbox(script) }));
    const starts = tries.map(async (each, turn) => {
      if (turn > 0) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      if (await each.sandbox.#start(each.way)) return each;
      throw new Forbidden();
    });
    const first = await Promise.any(starts).catch(() => undefined);
    for (const each of tries) if (each !== first) each.sandbox.close();
    if (!first) throw new Forbidden();
    ways = [first.way, ...ways.filter((way) => way !== first.way)];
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
    this.#first.stop();
    this.#frame.remove();
  }

  async #start(way: Way): Promise<boolean> {
    if (this.#first.isStopped) return false;
    this.#frame.setAttribute('sandbox', 'allow-scripts');
    this.#frame.addEventListener('load', () => this.#launch(this.#first), { once: true });
    document.body.append(Object.assign(this.#frame, way(), { hidden: true }));
    return this.#first.hasStarted();
  }

  #launch(worker: RemoteWorker): void {
    this.#frame.contentWindow?.postMessage(this.#script, '*', worker.ports);
  }
}
