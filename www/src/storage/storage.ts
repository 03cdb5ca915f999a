// All the records, saved or not yet. The browser may be blocked, full or hold anything, and none of that stops play.

import type { Texts } from '../engine/puzzle';
import { Notifier } from '../notifier';
import { isEmpty } from '../store/doc';
import { fieldsOf, printRecord, type Stored, type Unreadable, type Unsaved, withChange } from './format';
import { holdsWork, isWork, ownerOf, PREFIX } from './keys';
import { keyAt, type Located, locate, readAll, writeAll } from './local';
import { KeptRecord } from './record';

const QUIET_MS = 300;

export type Failure = 'full' | 'blocked';

export interface StorageState {
  /** Why some work is not saved. */
  failure?: Failure | undefined;
  /** The latest record that was wanted and could not be read. */
  passedOver?: { key: string; why: Unreadable };
  /** Whether any work has been saved since the page was opened. */
  hasSavedWork?: boolean;
}

export function failureOf(error: unknown): Failure {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** It notifies when its state changes, and when records change by other means than `KeptRecord.set`. */
export class Storage extends Notifier {
  /** If not, records last only as long as the page, and the browser's storage is never touched. */
  readonly isOn: boolean;
  readonly #open = new Map<string, KeptRecord>();
  readonly #unsaved = new Map<string, Unsaved>();
  #state: StorageState = {};
  #timer = 0;

  constructor(isOn: boolean) {
    super();
    this.isOn = isOn;
    if (!isOn) return;
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(PREFIX)) this.#reread([keyAt(key)]);
    });
    // A tab that was frozen, or kept for the Back button, has missed the events.
    addEventListener('pageshow', () => this.#reread(this.#open.keys()));
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => {
      this.flush();
      this.#reread(this.#open.keys());
    });
  }

  get state(): StorageState {
    return this.#state;
  }

  record(key: string): KeptRecord {
    const known = this.#open.get(key);
    if (known) return known;
    const { record, unreadable } = this.#locate(key);
    const opened = new KeptRecord(this, key, fieldsOf(record));
    this.#open.set(key, opened);
    if (unreadable && holdsWork(key)) this.#publish({ passedOver: { key, why: unreadable } });
    return opened;
  }

  /** A record's fields, for one who need not follow it. */
  read(key: string): Texts {
    return this.#open.get(key)?.state ?? fieldsOf(this.stored(key));
  }

  /** A record as it is once all is saved. */
  stored(key: string): Stored | undefined {
    return this.#locate(key).record;
  }

  /** The text in each place, as it is once all is saved. */
  texts(): Map<string, string> {
    const texts = this.#ifReadable(readAll) ?? new Map();
    for (const [place, text] of this.#unsavedTexts([...this.#unsaved.keys()])) {
      if (text === null) texts.delete(place);
      else texts.set(place, text);
    }
    return texts;
  }

  /** Saves soon, and at the latest when the page is left. */
  saveSoon(key: string, { change, defaults }: Unsaved): void {
    const earlier = this.#unsaved.get(key);
    this.#unsaved.set(key, { change: { ...earlier?.change, ...change }, defaults: earlier?.defaults ?? defaults });
    if (this.isOn) this.#timer ||= setTimeout(() => this.flush(), QUIET_MS);
  }

  /** What fails stays unsaved, and is tried again with the next save. */
  flush(): void {
    if (!this.isOn) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    let { hasSavedWork } = this.#state;
    let failure: Failure | undefined;
    for (const owner of new Set([...this.#unsaved.keys()].map(ownerOf))) {
      // Work is replaced only if its earlier version is saved with it.
      const keys = [...this.#unsaved.keys()].filter((key) => ownerOf(key) === owner);
      try {
        writeAll(this.#unsavedTexts(keys));
        hasSavedWork ||= keys.map((key) => this.read(key)).some((fields) => !isEmpty(fields) && isWork(owner, fields));
        for (const key of keys) this.#unsaved.delete(key);
      } catch (error) {
        if (!this.#state.failure) console.warn(`Fairway could not save ${owner}.`, error);
        failure = failureOf(error);
      }
    }
    if (failure !== this.#state.failure || hasSavedWork !== this.#state.hasSavedWork)
      this.#publish({ failure, hasSavedWork });
  }

  /**
   * Puts whole records under their keys, or throws and changes nothing. `undefined` removes one. A text is a record
   * that cannot be read, and its key must be free.
   */
  writeNow(records: Map<string, Stored | string | undefined>): void {
    const texts = [...records].map(([key, record]): [string, string | null] =>
      typeof record === 'string' ? [key, record] : [locate(key).place, record ? printRecord(record) : null],
    );
    writeAll(new Map(texts));
    for (const [key, record] of records) if (typeof record !== 'string') this.#unsaved.delete(key);
    this.#reread(records.keys());
    this.flush();
  }

  /** Empties one of the places that `texts` names. */
  remove(place: string): void {
    const key = keyAt(place);
    if (this.#locate(key).place === place) this.#unsaved.delete(key);
    this.#ifReadable(() => writeAll(new Map([[place, null]])));
    this.#reread([key]);
    this.flush();
  }

  #unsavedTexts(keys: string[]): Map<string, string | null> {
    const located = keys.map((key) => this.#locate(key));
    return new Map(located.map(({ place, record }) => [place, record ? printRecord(record) : null]));
  }

  #locate(key: string): Located {
    const located = this.#ifReadable(() => locate(key)) ?? { place: key, record: undefined, unreadable: undefined };
    const unsaved = this.#unsaved.get(key);
    return unsaved ? { ...located, record: withChange(located.record, unsaved) } : located;
  }

  #ifReadable<T>(use: () => T): T | undefined {
    try {
      return this.isOn ? use() : undefined;
    } catch {
      // Storage is blocked, which is said as soon as there is anything to save.
      return undefined;
    }
  }

  #reread(keys: Iterable<string>): void {
    for (const key of [...keys]) this.#open.get(key)?.follow(fieldsOf(this.stored(key)));
    this.#publish({});
  }

  #publish(change: StorageState): void {
    this.#state = { ...this.#state, ...change };
    this.notify();
  }
}
