// Code is recorded in storage for as long as it runs. If a later run finds it still there, its tab died or was closed
// while it ran. The code may be the cause, so it is not started again unless the golfer asks.

import type { KeptRecord } from '../../storage/record';

/** If one case had run this long when the person left the page, they may have left because it was stuck. */
const STUCK_MS = 250;

export class RunningRecord {
  readonly #fields: KeptRecord;
  readonly #key: string;
  readonly #code: string;

  constructor(fields: KeptRecord, key: string, code: string) {
    this.#fields = fields;
    this.#key = key;
    this.#code = code;
  }

  get isOnRecord(): boolean {
    return this.#fields.state[this.#key] === this.#code;
  }

  /** Gives a function to call when the run ends. `busyMs` is how long the code has been in its present case. */
  begin(busyMs: () => number): () => void {
    const listening = new AbortController();
    const write = (code: string | undefined): void => {
      this.#fields.set({ [this.#key]: code });
      // It must be on record even if the tab dies in the next moment.
      this.#fields.storage.flush();
    };
    write(this.#code);
    const clearUnlessStuck = (): void => {
      if (busyMs() < STUCK_MS) write(undefined);
    };
    addEventListener('pagehide', clearUnlessStuck, listening);
    addEventListener('pageshow', () => write(this.#code), listening);
    return () => {
      listening.abort();
      write(undefined);
    };
  }
}
