// All of a person's work as one file, and that file merged into what is here. docs/formats.md has the format.

import { fieldsOf, isObject, parseObject, parseRecord, type Stored } from './format';
import { holdsWork, idOf, isWork, KEYS, ownerOf, PREFIX } from './keys';
import { keyAt } from './local';
import type { Storage } from './storage';
import { combine, holdsAllOf, isPreferred } from './versions';

const FORMAT = 'fairway-work';
const VERSION = 1;
/** Several times what a browser's storage holds. */
export const MOST_MEGABYTES = 32;

/** How many pieces of work in a file were new, were here already, or differed from those here. */
export interface Merged {
  added: number;
  same: number;
  differing: number;
}

export function workFileName(date: string): string {
  return `${FORMAT}-${date}.json`;
}

/** By its name or by its first lines, so that one which is damaged or renamed is still known. */
export function isWorkFile(name: string, start: string): boolean {
  return (name.startsWith(FORMAT) && name.endsWith('.json')) || start.includes(`"${FORMAT}"`);
}

export function writeWorkFile(storage: Storage): string {
  const records = [...storage.texts()]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([place, text]) => {
      const record = parseRecord(text);
      return [place, typeof record === 'string' ? text : record];
    });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) }, null, 1)}\n`;
}

/** The text of each record by its place, or why the file is refused. */
export function readWorkFile(text: string): Map<string, string> | 'damaged' | 'newer' {
  const { format, version, records } = parseObject(text) ?? {};
  if (format === FORMAT && typeof version === 'number' && version > VERSION) return 'newer';
  if (format !== FORMAT || version !== VERSION || !isObject(records)) return 'damaged';
  const texts = new Map<string, string>();
  for (const [place, record] of Object.entries(records)) {
    const isText = typeof record === 'string';
    const text = isText ? record : JSON.stringify(record);
    if (!place.startsWith(PREFIX) || (!isText && parseRecord(text) === 'damaged')) return 'damaged';
    texts.set(place, text);
  }
  return texts;
}

/** If the browser will not take all of it, this throws and changes nothing. */
export function mergeWork(storage: Storage, incoming: Map<string, string>): Merged {
  const here = storage.texts();
  const writes = new Map<string, Stored | string>();
  const merged: Merged = { added: 0, same: 0, differing: 0 };

  const keepUnreadable = (place: string, text: string): keyof Merged => {
    const aside = KEYS.earlier(idOf(text), ownerOf(keyAt(place)));
    if (here.get(place) === text || here.has(aside)) return 'same';
    writes.set(aside, text);
    return 'added';
  };
  const merge = (key: string, theirs: Stored): keyof Merged => {
    const staged = writes.get(key);
    const ours = typeof staged === 'object' ? staged : storage.stored(key);
    if (!ours) {
      writes.set(key, theirs);
      return 'added';
    }
    if (!holdsWork(key)) return 'same';
    const records = isPreferred(theirs, ours) ? combine(key, theirs, ours) : combine(key, ours, theirs);
    const isNews = ([each, record]: [string, Stored]): boolean =>
      each === key ? !holdsAllOf(ours, record) || record.doc?.score !== ours.doc?.score : !here.has(each);
    if (![...records].some(isNews)) return 'same';
    for (const [each, record] of records) writes.set(each, record);
    return records.size > 1 ? 'differing' : 'added';
  };

  for (const [place, text] of incoming) {
    const record = parseRecord(text);
    const outcome = typeof record === 'string' ? keepUnreadable(place, text) : merge(keyAt(place), record);
    if (isWork(keyAt(place), typeof record === 'string' ? {} : fieldsOf(record))) merged[outcome]++;
  }
  storage.writeNow(writes);
  return merged;
}
