// All the records, saved or not yet. The browser may be blocked, full or hold anything, and none of that stops play.

import type { Texts } from '../engine/puzzle';
import { Notifier } from '../notifier';
import { isEmpty } from '../store/doc';
import { fieldsOf, printRecord, type StoredRecord, type Unreadable, type UnsavedChange, withChange } from './format';
import { baseKeyOf, isWork, mayHoldWork, PREFIX } from './keys';
import { keyAt, locate, type RecordLocation, readAll, writeAll } from './local';
import { KeptRecord } from './record';

const SAVE_DELAY_MS = 300;

export type Failure = 'full' | 'blocked';

export interface StorageState {
  /** Why some work is not saved. */
  failure?: Failure | undefined;
  /** The latest record that was wanted and could not be read. */
  unreadableRecord?: { key: string; why: Unreadable };
  /** Whether any work has been saved since the page was opened. */
  hasSavedWork?: boolean;
}

export function failureOf(error: unknown): Failure {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** Listeners are notified when its state changes, and when records change by any means but `KeptRecord.set`. */
export class Storage extends Notifier {
  /** While it is off, records last only as long as the page, and the browser's storage is never touched. */
  readonly isOn: boolean;
  readonly #openRecords = new Map<string, KeptRecord>();
  readonly #unsaved = new Map<string, UnsavedChange>();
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
    addEventListener('pageshow', () => this.#reread(this.#openRecords.keys()));
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => {
      this.flush();
      this.#reread(this.#openRecords.keys());
    });
  }

  get state(): StorageState {
    return this.#state;
  }

  record(key: string): KeptRecord {
    const known = this.#openRecords.get(key);
    if (known) return known;
    const { record, unreadable } = this.#locate(key);
    const opened = new KeptRecord(this, key, fieldsOf(record));
    this.#openRecords.set(key, opened);
    if (unreadable && mayHoldWork(key)) this.#publish({ unreadableRecord: { key, why: unreadable } });
    return opened;
  }

  /** A record's fields, for a caller that need not follow its changes. */
  read(key: string): Texts {
    return this.#openRecords.get(key)?.state ?? fieldsOf(this.stored(key));
  }

  /** A record as it will be once its unsaved changes are written. */
  stored(key: string): StoredRecord | undefined {
    return this.#locate(key).record;
  }

  /** The text in each slot, as it will be once the unsaved changes are written. */
  texts(): Map<string, string> {
    const texts = this.#ifAvailable(readAll) ?? new Map();
    for (const [slot, text] of this.#unsavedTexts([...this.#unsaved.keys()])) {
      if (text === null) texts.delete(slot);
      else texts.set(slot, text);
    }
    return texts;
  }

  /** Saves soon, and at the latest when the page is left. */
  saveSoon(key: string, { change, defaults }: UnsavedChange): void {
    const earlier = this.#unsaved.get(key);
    this.#unsaved.set(key, { change: { ...earlier?.change, ...change }, defaults: earlier?.defaults ?? defaults });
    if (this.isOn && !this.#timer) this.#timer = setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** What fails stays unsaved, and is tried again with the next save. */
  flush(): void {
    if (!this.isOn) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    let { hasSavedWork } = this.#state;
    let failure: Failure | undefined;
    for (const baseKey of new Set([...this.#unsaved.keys()].map(baseKeyOf))) {
      // A record and its earlier versions are written together, so work is never replaced without being kept.
      const keys = [...this.#unsaved.keys()].filter((key) => baseKeyOf(key) === baseKey);
      try {
        writeAll(this.#unsavedTexts(keys));
        hasSavedWork ||= keys
          .map((key) => this.read(key))
          .some((fields) => !isEmpty(fields) && isWork(baseKey, fields));
        for (const key of keys) this.#unsaved.delete(key);
      } catch (error) {
        if (!this.#state.failure) console.warn(`Fairway could not save ${baseKey}.`, error);
        failure = failureOf(error);
      }
    }
    if (failure !== this.#state.failure || hasSavedWork !== this.#state.hasSavedWork)
      this.#publish({ failure, hasSavedWork });
  }

  /**
   * Puts whole records under their keys, or throws and changes nothing. `undefined` removes a record. A string is the
   * raw text of a record that cannot be read: it is written as it is, so its key must be free.
   */
  writeNow(records: Map<string, StoredRecord | string | undefined>): void {
    const texts = new Map<string, string | null>();
    for (const [key, record] of records) {
      if (typeof record === 'string') texts.set(key, record);
      else texts.set(locate(key).slot, record ? printRecord(record) : null);
    }
    writeAll(texts);
    for (const [key, record] of records) if (typeof record !== 'string') this.#unsaved.delete(key);
    this.#reread(records.keys());
    this.flush();
  }

  /** Empties one of the slots that `texts` names. */
  remove(slot: string): void {
    const key = keyAt(slot);
    if (this.#locate(key).slot === slot) this.#unsaved.delete(key);
    this.#ifAvailable(() => writeAll(new Map([[slot, null]])));
    this.#reread([key]);
    this.flush();
  }

  #unsavedTexts(keys: string[]): Map<string, string | null> {
    const located = keys.map((key) => this.#locate(key));
    return new Map(located.map(({ slot, record }) => [slot, record ? printRecord(record) : null]));
  }

  #locate(key: string): RecordLocation {
    const located = this.#ifAvailable(() => locate(key)) ?? { slot: key, record: undefined, unreadable: undefined };
    const unsaved = this.#unsaved.get(key);
    return unsaved ? { ...located, record: withChange(located.record, unsaved) } : located;
  }

  #ifAvailable<T>(use: () => T): T | undefined {
    try {
      return this.isOn ? use() : undefined;
    } catch {
      // Storage is blocked. `flush` reports that as soon as there is anything to save.
      return undefined;
    }
  }

  #reread(keys: Iterable<string>): void {
    for (const key of [...keys]) this.#openRecords.get(key)?.follow(fieldsOf(this.stored(key)));
    this.#publish({});
  }

  #publish(change: StorageState): void {
    this.#state = { ...this.#state, ...change };
    this.notify();
  }
}
