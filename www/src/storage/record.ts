// The one way to keep something: a record of named texts, which other tabs write too.

import type { Texts } from '../engine/puzzle';
import { Notifier } from '../notifier';
import { difference, isEmpty } from '../store/doc';
import { applyChange, type FieldChange, removalOf } from './format';
import { idOf, KEYS } from './keys';
import type { Storage } from './storage';

/** `Storage.record` makes these, one for each key. */
export class KeptRecord extends Notifier {
  readonly storage: Storage;
  readonly key: string;
  #state: Texts;

  constructor(storage: Storage, key: string, fields: Texts) {
    super();
    this.storage = storage;
    this.key = key;
    this.#state = fields;
  }

  get state(): Texts {
    return this.#state;
  }

  /** Only these fields are saved, so a tab never takes back what another has written. */
  set(change: FieldChange, defaults?: Texts): void {
    const changed = Object.entries(change).filter(([name, text]) => this.#state[name] !== text);
    if (changed.length === 0) return;
    this.storage.saveSoon(this.key, { change: Object.fromEntries(changed), defaults });
    this.follow(applyChange({ ...defaults, ...this.#state }, change));
  }

  /** Keeps fields that are about to be replaced as an earlier version, and gives its key. */
  setAside(fields: Texts, id = idOf(JSON.stringify(fields))): string {
    const key = KEYS.earlier(id, this.key);
    this.storage.saveSoon(key, { change: { ...removalOf(this.storage.read(key)), ...fields } });
    return key;
  }

  /** Takes in the record as it now is. */
  follow(fields: Texts): void {
    if (isEmpty(difference(this.#state, fields)) && isEmpty(difference(fields, this.#state))) return;
    this.#state = fields;
    this.notify();
  }
}
