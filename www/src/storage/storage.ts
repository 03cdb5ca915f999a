// Records in the browser's storage. It may be blocked, full or hold anything at all, and none of that may stop play.

import { Notifier } from '../notifier';

const VERSION = 1;
const QUIET_MS = 300;

export type SavedRecord = Record<string, unknown>;

/** Something that is kept under one key. */
export interface Saved {
  readonly key: string;
  /** Takes in what another tab has saved. */
  follow(): void;
  /** Writes what has changed, and throws if the browser will not. */
  save(): void;
}

export function parseRecord(text: string | null): SavedRecord | undefined {
  const record = JSON.parse(text ?? 'null');
  return record?.version === VERSION ? record : undefined;
}

/** It notifies when saving starts to fail, and when it works again. */
export class Storage extends Notifier {
  readonly isOn: boolean;
  readonly #watched = new Set<Saved>();
  readonly #unsaved = new Set<Saved>();
  #isFailing = false;
  #timer = 0;

  constructor(isOn: boolean) {
    super();
    this.isOn = isOn;
    if (!isOn) return;
    addEventListener('storage', ({ key }) => this.reread(key));
    // A tab that was frozen, or kept for the Back button, has missed the events.
    addEventListener('pageshow', () => this.#follow(() => true));
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => {
      this.flush();
      this.#follow(() => true);
    });
  }

  get isFailing(): boolean {
    return this.#isFailing;
  }

  /** A record that cannot be read counts as none. */
  read(key: string): SavedRecord | undefined {
    try {
      return this.isOn ? parseRecord(localStorage.getItem(key)) : undefined;
    } catch (error) {
      console.warn(`Fairway could not read ${key}.`, error);
      return undefined;
    }
  }

  /** This may throw, as may `keys` and `remove`. */
  write(key: string, record: SavedRecord): void {
    localStorage.setItem(key, JSON.stringify({ ...record, version: VERSION }));
  }

  keys(prefix: string): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  }

  remove(key: string): void {
    localStorage.removeItem(key);
  }

  /** Tells whatever is kept under this key that its record has changed. */
  reread(key: string | null): void {
    this.#follow((saved) => saved.key === key);
  }

  watch(saved: Saved): void {
    this.#watched.add(saved);
  }

  /** Neither saves it nor tells it of other tabs any more. */
  forget(saved: Saved): void {
    this.#watched.delete(saved);
    this.#unsaved.delete(saved);
  }

  /** Saves soon, and at the latest when the page is left. */
  saveSoon(saved: Saved): void {
    if (!this.isOn) return;
    this.#unsaved.add(saved);
    this.#timer ||= setTimeout(() => this.flush(), QUIET_MS);
  }

  /** What fails stays unsaved, and is tried again with the next save. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const saved of [...this.#unsaved]) {
      try {
        saved.save();
        this.#unsaved.delete(saved);
      } catch (error) {
        if (!this.#isFailing) console.warn(`Fairway could not save ${saved.key}.`, error);
      }
    }
    if (this.#isFailing === this.#unsaved.size > 0) return;
    this.#isFailing = this.#unsaved.size > 0;
    this.notify();
  }

  #follow(isConcerned: (saved: Saved) => boolean): void {
    for (const saved of this.#watched) if (isConcerned(saved)) saved.follow();
  }
}
