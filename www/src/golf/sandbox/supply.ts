// New workers for one language. Its runtime is fetched when first needed, and spares start while the golfer types.

import { Notifier } from '../../notifier';
import type { Language } from '../../screens/puzzle/golf-language';
import type { RemoteWorker } from './remote-worker';
import { absenceOf, fetchRuntime, type Runtime } from './runtime';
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

export class Supply extends Notifier {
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

  /** A worker that has run no code. Throws `Unavailable`, or the reason of `signal`, and then uses up no spare. */
  async take(signal: AbortSignal): Promise<RemoteWorker> {
    this.stock(1);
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
  stock(count: number): void {
    while (this.#sandbox && this.#spares.length < count) {
      // A spare that fails is not needed yet. When it is, the sandbox is opened again, and says what is wrong.
      this.#spares.push(
        this.#sandbox.newWorker().catch((error) => void console.warn('A worker did not start.', error)),
      );
    }
  }

  dropSpares(): void {
    for (const spare of this.#spares.splice(0)) void spare.then((worker) => worker?.stop());
  }

  async #open(): Promise<void> {
    const absence = absenceOf(this.#language);
    if (absence) throw new Unavailable(absence);
    this.dropSpares();
    this.#sandbox?.close();
    this.#sandbox = undefined;
    try {
      this.#prepare({ is: 'downloading', bytes: 0 });
      this.#runtime ??= await this.#fetch();
      this.#prepare({ is: 'starting' });
      this.#sandbox = await Sandbox.open(this.#runtime);
      this.#spares = [Promise.resolve(await this.#sandbox.newWorker())];
    } catch (error) {
      if (this.#runtime) throw new Unavailable(error instanceof Forbidden ? 'policy' : 'start', error);
      // A page in a sandboxed frame has no origin, so even its own site's files need CORS.
      throw new Unavailable(self.origin === 'null' ? 'download in sandbox' : 'download', error);
    } finally {
      this.#prepare(undefined);
    }
  }

  #fetch(): Promise<Runtime> {
    // One file may still be coming after another has failed.
    const onProgress = (bytes: number): unknown => this.#preparation && this.#prepare({ is: 'downloading', bytes });
    return fetchRuntime(this.#language, onProgress);
  }

  #prepare(preparation: Preparation | undefined): void {
    // JavaScript is ready before a word about it could be read.
    if (this.#language === 'javascript') return;
    this.#preparation = preparation;
    this.notify();
  }
}
