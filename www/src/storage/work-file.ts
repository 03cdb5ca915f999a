// All of a person's work as one file, and that file merged into what is here. docs/formats.md has the format.

import { fieldsOf, isObject, parseObject, parseRecord, type StoredRecord } from './format';
import { baseKeyOf, idOf, isWork, KEYS, mayHoldWork, PREFIX } from './keys';
import { keyAt } from './local';
import type { Storage } from './storage';
import { combine, holdsAllOf, isPreferred } from './versions';

const FORMAT = 'fairway-work';
const VERSION = 1;
/** Several times what a browser's storage holds. */
export const MAX_MEGABYTES = 32;

/** How many pieces of work in a file were new, were here already, or differed from those here. */
export interface MergeCounts {
  added: number;
  same: number;
  differing: number;
}

export function workFileName(date: string): string {
  return `${FORMAT}-${date}.json`;
}

/** Either its name or its first lines will do, so that a file that is damaged or renamed is still recognised. */
export function isWorkFile(name: string, start: string): boolean {
  return (name.startsWith(FORMAT) && name.endsWith('.json')) || start.includes(`"${FORMAT}"`);
}

export function writeWorkFile(storage: Storage): string {
  const records = [...storage.texts()]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([slot, text]) => {
      const record = parseRecord(text);
      return [slot, typeof record === 'string' ? text : record];
    });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) }, null, 1)}\n`;
}

/** The text of each record by its slot, or why the file is refused. */
export function readWorkFile(text: string): Map<string, string> | 'damaged' | 'newer' {
  const { format, version, records } = parseObject(text) ?? {};
  if (format === FORMAT && typeof version === 'number' && version > VERSION) return 'newer';
  if (format !== FORMAT || version !== VERSION || !isObject(records)) return 'damaged';
  const texts = new Map<string, string>();
  for (const [slot, record] of Object.entries(records)) {
    const isText = typeof record === 'string';
    const text = isText ? record : JSON.stringify(record);
    if (!slot.startsWith(PREFIX) || (!isText && parseRecord(text) === 'damaged')) return 'damaged';
    texts.set(slot, text);
  }
  return texts;
}

/** If the browser will not take all of it, this throws and changes nothing. */
export function mergeWork(storage: Storage, incoming: Map<string, string>): MergeCounts {
  const existing = storage.texts();
  const writes = new Map<string, StoredRecord | string>();
  const counts: MergeCounts = { added: 0, same: 0, differing: 0 };

  const keepUnreadable = (slot: string, text: string): keyof MergeCounts => {
    const earlierKey = KEYS.earlier(idOf(text), baseKeyOf(keyAt(slot)));
    if (existing.get(slot) === text || existing.has(earlierKey)) return 'same';
    writes.set(earlierKey, text);
    return 'added';
  };
  const merge = (key: string, theirs: StoredRecord): keyof MergeCounts => {
    const staged = writes.get(key);
    const ours = typeof staged === 'object' ? staged : storage.stored(key);
    if (!ours) {
      writes.set(key, theirs);
      return 'added';
    }
    if (!mayHoldWork(key)) return 'same';
    const records = isPreferred(theirs, ours) ? combine(key, theirs, ours) : combine(key, ours, theirs);
    const addsAnything = ([recordKey, record]: [string, StoredRecord]): boolean => {
      const isEarlierVersion = recordKey !== key;
      if (isEarlierVersion) return !existing.has(recordKey);
      return !holdsAllOf(ours, record) || record.doc?.score !== ours.doc?.score;
    };
    if (![...records].some(addsAnything)) return 'same';
    for (const [recordKey, record] of records) writes.set(recordKey, record);
    return records.size > 1 ? 'differing' : 'added';
  };

  for (const [slot, text] of incoming) {
    const record = parseRecord(text);
    const outcome = typeof record === 'string' ? keepUnreadable(slot, text) : merge(keyAt(slot), record);
    if (isWork(keyAt(slot), typeof record === 'string' ? {} : fieldsOf(record))) counts[outcome]++;
  }
  storage.writeNow(writes);
  return counts;
}
