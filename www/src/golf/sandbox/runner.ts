// One language's sandbox: it is fetched and started when needed, replaced when broken, and used by one run at a time.

import type { Language } from '../../screens/golf';
import { LANGUAGES } from '../languages';
import type { Call, Reply } from './protocol';
import { absenceOf, fetchRuntime, type Runtime } from './runtime';
import { Forbidden, Sandbox } from './sandbox';

/** How long a warm interpreter is given to stop by itself, past its limit or once its run is unwanted. */
const [PAST_LIMIT_MS, UNWANTED_MS] = [500, 2500];

export type Preparation = { is: 'downloading'; bytes: number } | { is: 'starting' };

/** Why no program can run. */
export class Unavailable extends Error {
  readonly why: 'single file' | 'disk' | 'policy' | 'download' | 'start';

  constructor(why: Unavailable['why'], cause?: unknown) {
    super(cause instanceof Error ? cause.message : why, { cause });
    this.why = why;
  }
}

export class Runner {
  static readonly #all = new Map<Language, Runner>();
  readonly #language: Language;
  readonly #listeners = new Set<() => void>();
  #runtime: Runtime | undefined;
  #sandbox: Promise<Sandbox> | undefined;
  #preparation: Preparation | undefined;
  #calledAt: number | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  static of(language: Language): Runner {
    const runner = Runner.#all.get(language) ?? new Runner(language);
    Runner.#all.set(language, runner);
    return runner;
  }

  private constructor(language: Language) {
    this.#language = language;
  }

  /** What is being done to get ready, if anything is. */
  get state(): Preparation | undefined {
    return this.#preparation;
  }

  /** How long the present call has taken. */
  get busyMs(): number {
    return this.#calledAt === undefined ? 0 : performance.now() - this.#calledAt;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Does `work` once the earlier runs have ended. Its calls throw `Unavailable`, or the reason of `signal`. */
  run(signal: AbortSignal, work: (call: (call: Call) => Promise<Reply>) => Promise<void>): Promise<void> {
    const run = this.#turn.then(async () => {
      signal.throwIfAborted();
      try {
        await work((call) => this.#call(call, signal));
      } finally {
        if (!LANGUAGES[this.#language].isKeptWarm) await this.#renew();
      }
    });
    this.#turn = Promise.allSettled([run]);
    return run;
  }

  async #call(call: Call, signal: AbortSignal): Promise<Reply> {
    const sandbox = await this.#ready();
    signal.throwIfAborted();
    const { isKeptWarm } = LANGUAGES[this.#language];
    let timer = 0;
    const giveUp = (): void => {
      timer = setTimeout(() => sandbox.stop(), isKeptWarm ? UNWANTED_MS : 0);
    };
    signal.addEventListener('abort', giveUp);
    this.#calledAt = performance.now();
    const reply = await sandbox.call(call, call.limitMs + (isKeptWarm ? PAST_LIMIT_MS : 0));
    this.#calledAt = undefined;
    signal.removeEventListener('abort', giveUp);
    clearTimeout(timer);
    signal.throwIfAborted();
    return reply;
  }

  async #ready(): Promise<Sandbox> {
    const present = await this.#sandbox?.catch(() => undefined);
    if (present && !present.isStopped) return present;
    this.#sandbox = this.#open();
    return this.#sandbox;
  }

  /** What one program did to its built-ins must not help the next. The new sandbox starts while the person types. */
  async #renew(): Promise<void> {
    const used = await this.#sandbox?.catch(() => undefined);
    used?.stop();
    this.#sandbox = used && this.#open();
    // The next run tries again, and says what is wrong.
    this.#sandbox?.catch((error) => console.warn('A spare sandbox did not start.', error));
  }

  async #open(): Promise<Sandbox> {
    const absence = absenceOf(this.#language);
    if (absence) throw new Unavailable(absence);
    try {
      this.#prepare({ is: 'downloading', bytes: 0 });
      this.#runtime ??= await this.#fetch();
      this.#prepare({ is: 'starting' });
      return await Sandbox.open(this.#runtime.script, this.#runtime.files);
    } catch (error) {
      throw new Unavailable(error instanceof Forbidden ? 'policy' : this.#runtime ? 'start' : 'download', error);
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
    if (!LANGUAGES[this.#language].isKeptWarm) return;
    this.#preparation = preparation;
    for (const listener of this.#listeners) listener();
  }
}
