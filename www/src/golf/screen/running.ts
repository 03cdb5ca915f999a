// The code that is running is on record until it ends. Code that is still on record has lost its tab, and may be why.

import type { KeptRecord } from '../../storage/record';

/** Code that was this long in one case when the person left may be what drove them away. */
const STUCK_MS = 250;

export class RunningRecord {
  readonly #fields: KeptRecord;
  readonly #key: string;
  readonly #code: string;

  constructor(fields: KeptRecord, key: string, code: string) {
    [this.#fields, this.#key, this.#code] = [fields, key, code];
  }

  get isOnRecord(): boolean {
    return this.#fields.state[this.#key] === this.#code;
  }

  /** Gives a function to call when the run ends. `busyMs` is how long the code has been in its present case. */
  begin(busyMs: () => number): () => void {
    const life = new AbortController();
    const write = (code: string | undefined): void => {
      this.#fields.set({ [this.#key]: code });
      // It must be on record even if the tab dies in the next moment.
      this.#fields.storage.flush();
    };
    write(this.#code);
    addEventListener('pagehide', () => busyMs() < STUCK_MS && write(undefined), life);
    addEventListener('pageshow', () => write(this.#code), life);
    return () => {
      life.abort();
      write(undefined);
    };
  }
}
