// The browser's local storage, which no other file touches. Any function that reads or writes it may throw.
//
// A slot is the name of an item in local storage. A record's slot is usually its key. But a record that cannot be read
// stays where it is, and the work of its key goes to the next slot, which has a `~` added.

import { parseRecord, type StoredRecord, type Unreadable } from './format';
import { PREFIX } from './keys';

const NEXT_SLOT_SUFFIX = '~';

export interface RecordLocation {
  /** Where the record is, or would be written. */
  slot: string;
  record: StoredRecord | undefined;
  /** If a slot was passed over because its record cannot be read, the reason. */
  unreadable: Unreadable | undefined;
}

export function locate(key: string): RecordLocation {
  let unreadable: Unreadable | undefined;
  for (let slot = key; ; slot += NEXT_SLOT_SUFFIX) {
    const text = localStorage.getItem(slot);
    const record = text === null ? undefined : parseRecord(text);
    if (typeof record === 'string') {
      unreadable ??= record;
      continue;
    }
    // The next slot stays in use even after the unreadable record before it has been deleted.
    if (localStorage.getItem(slot + NEXT_SLOT_SUFFIX) === null) return { slot, record, unreadable };
  }
}

/** The key that a slot belongs to. */
export function keyAt(slot: string): string {
  return slot.replace(/~+$/, '');
}

/** The text in each of our slots. */
export function readAll(): Map<string, string> {
  const slots = Object.keys(localStorage).filter((slot) => slot.startsWith(PREFIX));
  return new Map(slots.map((slot) => [slot, localStorage.getItem(slot) ?? '']));
}

/** Writes all of these or, if it throws, none. `null` empties a slot. */
export function writeAll(texts: Map<string, string | null>): void {
  const writes = [...texts].map(([slot, text]) => ({ slot, text, before: localStorage.getItem(slot) }));
  const growth = ({ text, before }: (typeof writes)[number]): number => (text?.length ?? 0) - (before?.length ?? 0);
  // Writes that free room go first, so that work can move to another slot even if there is no room for two copies.
  writes.sort((a, b) => growth(a) - growth(b));
  const done: typeof writes = [];
  try {
    for (const write of writes) {
      put(write.slot, write.text);
      done.push(write);
    }
  } catch (error) {
    for (const { slot, before } of done.reverse()) put(slot, before);
    throw error;
  }
}

function put(slot: string, text: string | null): void {
  if (text === null) localStorage.removeItem(slot);
  else localStorage.setItem(slot, text);
}
