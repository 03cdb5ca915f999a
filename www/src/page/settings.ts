// The theme, the language, where a new tab opens, and the cues that have been followed.

import type { Kind } from '../engine/puzzle';
import { Notifier } from '../notifier';
import { KEYS } from '../storage/keys';
import type { KeptRecord } from '../storage/record';
import type { Storage } from '../storage/storage';
import { dropFromAddress } from './address';

type Name = 'kind' | 'round' | 'theme' | 'lang' | `tried.${Kind}`;

export class Settings extends Notifier {
  readonly #saved: KeptRecord;
  /** A setting in the address applies until the person chooses another, and is never saved. */
  readonly #fromAddress = new URLSearchParams(location.search);

  constructor(storage: Storage) {
    super();
    this.#saved = storage.record(KEYS.settings);
    this.#saved.subscribe(() => this.notify());
    this.#fromAddress.delete('kind');
    this.#fromAddress.delete('round');
  }

  get(name: Name): string | undefined {
    return (this.#fromAddress.get(name) ?? this.#saved.state[name]) || undefined;
  }

  choose(name: Name, value: string): void {
    this.#fromAddress.delete(name);
    dropFromAddress(name);
    this.#saved.set({ [name]: value });
    this.notify();
  }
}
