// A record of named texts that other tabs write too. A tab saves only the fields that it has changed.

import { Notifier } from '../notifier';
import type { Saved, Storage } from './storage';

export type Fields = Readonly<Record<string, string | undefined>>;

export class SavedFields extends Notifier implements Saved {
  readonly key: string;
  readonly #storage: Storage;
  #unsaved: Fields = {};
  #state: Fields = {};

  constructor(storage: Storage, key: string) {
    super();
    [this.#storage, this.key] = [storage, key];
    this.follow();
    storage.watch(this);
  }

  get state(): Fields {
    return this.#state;
  }

  /** A field that is set to `undefined` is removed. */
  set(fields: Fields): void {
    this.#unsaved = { ...this.#unsaved, ...fields };
    this.#storage.saveSoon(this);
    this.#publish({ ...this.#state, ...fields });
  }

  /** For what must be on record even if the tab dies in the next moment. */
  setAtOnce(fields: Fields): void {
    this.set(fields);
    this.#storage.flush();
  }

  follow(): void {
    const record = this.#storage.read(this.key);
    if (!record) return;
    const texts = Object.entries(record).filter(([, value]) => typeof value === 'string');
    this.#publish({ ...(Object.fromEntries(texts) as Fields), ...this.#unsaved });
  }

  save(): void {
    this.#storage.write(this.key, { ...this.#storage.read(this.key), ...this.#unsaved });
    this.#unsaved = {};
  }

  #publish(state: Fields): void {
    this.#state = state;
    this.notify();
  }
}
