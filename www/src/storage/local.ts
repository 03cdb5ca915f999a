// The browser's local storage, which no other file touches. Any of these may throw.
//
// A record that cannot be read stays where it is, and its key's work goes to a place beside it.

import { parseRecord, type Stored, type Unreadable } from './format';
import { PREFIX } from './keys';

const BESIDE = '~';

export interface Located {
  /** Where the record is, or would be written. */
  place: string;
  record: Stored | undefined;
  /** Why what lies under the key itself was passed over. */
  unreadable: Unreadable | undefined;
}

export function locate(key: string): Located {
  let unreadable: Unreadable | undefined;
  for (let place = key; ; place += BESIDE) {
    const text = localStorage.getItem(place);
    const record = text === null ? undefined : parseRecord(text);
    if (typeof record === 'string') unreadable ??= record;
    // The place beside is still in use after what stood in the way has been deleted.
    else if (localStorage.getItem(place + BESIDE) === null) return { place, record, unreadable };
  }
}

export function keyAt(place: string): string {
  return place.replace(/~+$/, '');
}

/** The text in each of our places. */
export function readAll(): Map<string, string> {
  const places = Object.keys(localStorage).filter((place) => place.startsWith(PREFIX));
  return new Map(places.map((place) => [place, localStorage.getItem(place) ?? '']));
}

/** Writes all of these or, if it throws, none. `null` empties a place. */
export function writeAll(texts: Map<string, string | null>): void {
  const writes = [...texts].map(([place, text]) => ({ place, text, before: localStorage.getItem(place) }));
  const growth = ({ text, before }: (typeof writes)[number]): number => (text?.length ?? 0) - (before?.length ?? 0);
  // What frees room goes first, so that work can move where there is no room for it twice.
  writes.sort((a, b) => growth(a) - growth(b));
  const done: typeof writes = [];
  try {
    for (const write of writes) {
      put(write.place, write.text);
      done.push(write);
    }
  } catch (error) {
    for (const { place, before } of done.reverse()) put(place, before);
    throw error;
  }
}

function put(place: string, text: string | null): void {
  if (text === null) localStorage.removeItem(place);
  else localStorage.setItem(place, text);
}
