// Brings a puzzle's record to today's form before it is opened. No other file knows the older forms:
//
// - The work on a link was in session storage.
// - Outputs that were pasted for Golf, and the settings of their cases, were fields of the puzzle's document.

import type { Kind } from '../engine/puzzle';
import { difference, isEmpty, pick } from '../store/doc';
import { fieldsOf, parseRecord, type StoredRecord } from './format';
import { KEYS } from './keys';
import type { Storage } from './storage';

/** Golf's fields in that older document, each with its default text. */
const BATCH_DEFAULTS = { seed: '1', count: '50', notation: 'challenge', outputs: '' };

/** If the browser will not take the new form, the old one stays, and the next load tries again. */
export function migrate(storage: Storage, key: string, kind: Kind): void {
  if (!storage.isOn) return;
  try {
    const record = storage.stored(key) ?? moveFromSession(storage, key);
    if (record) moveBatch(storage, key, record, KEYS.golf(kind));
  } catch (error) {
    console.warn(`Fairway could not bring ${key} up to date.`, error);
  }
}

function moveFromSession(storage: Storage, key: string): StoredRecord | undefined {
  const sessionKey = key.match(/^fairway\.link\.\w+/)?.[0].replace('link', 'visit');
  if (!sessionKey) return undefined;
  const record = parseRecord(sessionStorage.getItem(sessionKey) ?? '');
  if (typeof record === 'string') return undefined;
  storage.saveSoon(key, { change: fieldsOf(record) });
  storage.flush();
  if (!storage.state.failure) sessionStorage.removeItem(sessionKey);
  return record;
}

function moveBatch(storage: Storage, key: string, record: StoredRecord, golfKey: string): void {
  const fields = Object.entries(record.doc ?? {});
  const kept = fields.filter(([name]) => !Object.hasOwn(BATCH_DEFAULTS, name));
  if (kept.length === fields.length) return;
  const batch = { ...BATCH_DEFAULTS, ...pick(record.doc ?? {}, Object.keys(BATCH_DEFAULTS)) };
  const records = new Map<string, StoredRecord>([[key, { ...record, doc: Object.fromEntries(kept) }]]);
  if (!isEmpty(difference(BATCH_DEFAULTS, batch)))
    records.set(golfKey, withBatch(storage.stored(golfKey) ?? {}, batch));
  storage.writeNow(records);
}

function withBatch(golf: StoredRecord, batch: typeof BATCH_DEFAULTS): StoredRecord {
  const { outputs: _, ...settings } = difference(BATCH_DEFAULTS, batch);
  if (!batch.outputs.trim()) return { ...settings, ...golf };
  // The draft and each link may have had outputs of their own, so these need a name that is still free.
  let name = 'earlier';
  const isTaken = (): boolean => {
    const outputs = golf[`${name}.outputs`];
    return outputs !== undefined && outputs !== '' && outputs !== batch.outputs;
  };
  for (let number = 2; isTaken(); number++) name = `earlier${number}`;
  const named = Object.entries(batch).map(([field, text]) => [`${name}.${field}`, text]);
  return { language: name, ...settings, ...golf, ...Object.fromEntries(named) };
}
