// Saved work. Storage may be blocked, full or hold anything at all, and none of that may stop play.

import type { Kind } from '../api/public';
import type { Holding } from '../element/holding';
import { type Change, FIELD_NAMES } from '../state/doc';
import { TABS, type Tab } from '../ui/widget';

const VERSION = 1;
const QUIET_MS = 300;

/** A friend's link is kept only for this browser tab, so that it never replaces a draft. */
export interface Slot {
  area: 'localStorage' | 'sessionStorage';
  key: string;
}

export const SETTINGS: Slot = { area: 'localStorage', key: 'fairway.settings' };

export function draftSlot(kind: Kind): Slot {
  return { area: 'localStorage', key: `fairway.draft.${kind}` };
}

/** A code ends in its checksum, which is enough to tell it from others. */
export function visitSlot(code: string): Slot {
  return { area: 'sessionStorage', key: `fairway.visit.${code.slice(-16)}` };
}

export class Store {
  readonly #isOn: boolean;
  readonly #onFailure: () => void;
  readonly #unsaved = new Map<Slot, () => object>();
  #timer = 0;

  constructor(isOn: boolean, onFailure: () => void) {
    [this.#isOn, this.#onFailure] = [isOn, onFailure];
    addEventListener('pagehide', () => this.#flush());
    document.addEventListener('visibilitychange', () => this.#flush());
  }

  load({ area, key }: Slot): Record<string, unknown> {
    try {
      const saved = this.#isOn && JSON.parse(window[area].getItem(key) ?? '{}');
      return saved.version === VERSION ? saved : {};
    } catch {
      return {};
    }
  }

  loadWork(slot: Slot): { doc: Change; tab: Tab | undefined } | undefined {
    const { doc, tab } = this.load(slot);
    const fields = FIELD_NAMES.map((name) => [name, Object(doc)[name]]).filter(([, text]) => typeof text === 'string');
    return fields.length > 0 ? { doc: Object.fromEntries(fields), tab: TABS.find((each) => each === tab) } : undefined;
  }

  /** Saves soon, and at the latest when the page is left. */
  save(slot: Slot, record: () => object): void {
    if (!this.#isOn) return;
    this.#unsaved.set(slot, record);
    this.#timer ||= setTimeout(() => this.#flush(), QUIET_MS);
  }

  saveWork(slot: Slot, holding: Holding): void {
    this.save(slot, () => ({ doc: holding.session.doc, tab: holding.tab }));
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const [{ area, key }, record] of this.#unsaved) {
      try {
        window[area].setItem(key, JSON.stringify({ version: VERSION, ...record() }));
      } catch {
        this.#onFailure();
      }
    }
    this.#unsaved.clear();
  }
}
