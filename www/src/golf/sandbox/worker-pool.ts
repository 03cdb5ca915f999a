// New workers for one language. Its runtime is fetched when first needed, and spares start while the golfer types.

import { Notifier } from '../../notifier';
import type { Language } from '../../screens/puzzle/golf-language';
import type { RemoteWorker } from './remote-worker';
import { fetchRuntime, type Runtime, whyUnavailable } from './runtime';
import { Forbidden, Sandbox } from './sandbox';

export type Preparation = { is: 'downloading'; bytes: number } | { is: 'starting' };

/** Why no program can run. */
export class Unavailable extends Error {
  readonly why: 'single file' | 'disk' | 'policy' | 'download' | 'download in sandbox' | 'start';

  constructor(why: Unavailable['why'], cause?: unknown) {
    super(cause instanceof Error ? cause.message : why, { cause });
    this.why = why;
  }
}

export class WorkerPool extends Notifier {
  readonly #language: Language;
  #runtime: Runtime | undefined;
  #sandbox: Sandbox | undefined;
  #spares: Promise<RemoteWorker | undefined>[] = [];
  #preparation: Preparation | undefined;

  constructor(language: Language) {
    super();
    this.#language = language;
  }

  /** What is being done to get ready, if anything is. */
  get state(): Preparation | undefined {
    return this.#preparation;
  }

  /** A worker that has run no code. Throws `Unavailable`, or the reason of `signal` without using up a spare. */
  async take(signal: AbortSignal): Promise<RemoteWorker> {
    this.startSpares(1);
    let worker = await this.#spares[0];
    if (!worker) {
      await this.#open();
      worker = await this.#spares[0];
    }
    signal.throwIfAborted();
    this.#spares.shift();
    if (!worker) throw new Unavailable('start', new Error('it did not answer'));
    return worker;
  }

  /** Starts spares until there are this many, if the sandbox is open. */
  startSpares(count: number): void {
    while (this.#sandbox && this.#spares.length < count) {
      // A spare that fails is only logged. When it is needed, `take` opens the sandbox again and reports what is wrong.
      const spare = this.#sandbox.newWorker().catch((error) => {
        console.warn('A worker did not start.', error);
        return undefined;
      });
      this.#spares.push(spare);
    }
  }

  dropSpares(): void {
    for (const spare of this.#spares.splice(0)) void spare.then((worker) => worker?.stop());
  }

  async #open(): Promise<void> {
    const reason = whyUnavailable(this.#language);
    if (reason) throw new Unavailable(reason);
    this.dropSpares();
    this.#sandbox?.close();
    this.#sandbox = undefined;
    try {
      this.#setPreparation({ is: 'downloading', bytes: 0 });
      this.#runtime ??= await this.#fetch();
      this.#setPreparation({ is: 'starting' });
      this.#sandbox = await Sandbox.open(this.#runtime);
      this.#spares = [Promise.resolve(await this.#sandbox.newWorker())];
    } catch (error) {
      if (this.#runtime) throw new Unavailable(error instanceof Forbidden ? 'policy' : 'start', error);
      // A page in a sandboxed frame has no origin, so even its own site's files need CORS.
      throw new Unavailable(self.origin === 'null' ? 'download in sandbox' : 'download', error);
    } finally {
      this.#setPreparation(undefined);
    }
  }

  #fetch(): Promise<Runtime> {
    return fetchRuntime(this.#language, (bytes) => {
      // One file may still be arriving after another has failed and ended the preparation.
      if (this.#preparation) this.#setPreparation({ is: 'downloading', bytes });
    });
  }

  #setPreparation(preparation: Preparation | undefined): void {
    // JavaScript is ready so quickly that nobody could read a message about it.
    if (this.#language === 'javascript') return;
    this.#preparation = preparation;
    this.notify();
  }
}
