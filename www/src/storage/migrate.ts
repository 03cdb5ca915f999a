// Brings a puzzle's record to today's form before it is opened. No other file knows the older forms:
//
// - The work on a link was in session storage.
// - Outputs that were pasted for Golf, and the settings of their cases, were fields of the puzzle's document.

import type { Kind } from '../engine/puzzle';
import { difference, isEmpty, pick } from '../store/doc';
import { fieldsOf, parseRecord, type Stored } from './format';
import { KEYS } from './keys';
import type { Storage } from './storage';

/** Those fields, with the text that they had until the person chose another. */
const BATCH = { seed: '1', count: '50', notation: 'challenge', outputs: '' };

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

function moveFromSession(storage: Storage, key: string): Stored | undefined {
  const sessionKey = key.match(/^fairway\.link\.\w+/)?.[0].replace('link', 'visit');
  const record = sessionKey && parseRecord(sessionStorage.getItem(sessionKey) ?? '');
  if (!sessionKey || typeof record !== 'object') return undefined;
  storage.saveSoon(key, { change: fieldsOf(record) });
  storage.flush();
  if (!storage.state.failure) sessionStorage.removeItem(sessionKey);
  return record;
}

function moveBatch(storage: Storage, key: string, record: Stored, golfKey: string): void {
  const fields = Object.entries(record.doc ?? {});
  const kept = fields.filter(([name]) => !Object.hasOwn(BATCH, name));
  if (kept.length === fields.length) return;
  const batch = { ...BATCH, ...pick(record.doc ?? {}, Object.keys(BATCH)) };
  const records = new Map<string, Stored>([[key, { ...record, doc: Object.fromEntries(kept) }]]);
  if (!isEmpty(difference(BATCH, batch))) records.set(golfKey, withBatch(storage.stored(golfKey) ?? {}, batch));
  storage.writeNow(records);
}

function withBatch(golf: Stored, batch: typeof BATCH): Stored {
  const { outputs: _, ...settings } = difference(BATCH, batch);
  if (!batch.outputs.trim()) return { ...settings, ...golf };
  // The draft and each link may have outputs of their own.
  let name = 'earlier';
  const isTaken = (): boolean => ![undefined, '', batch.outputs].some((text) => text === golf[`${name}.outputs`]);
  for (let number = 2; isTaken(); number++) name = `earlier${number}`;
  const named = Object.entries(batch).map(([field, text]) => [`${name}.${field}`, text]);
  return { language: name, ...settings, ...golf, ...Object.fromEntries(named) };
}
