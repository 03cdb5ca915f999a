// Brings a puzzle's record to today's form as it is loaded. No other file knows the older forms:
//
// - The work on a link was in session storage.
// - Outputs that were pasted for Golf, and the settings of their cases, were fields of the puzzle's document.

import type { Kind } from '../engine/puzzle';
import { difference, isEmpty, pick } from '../store/doc';
import { parseRecord, type SavedRecord, type Storage } from './storage';

/** Those fields, with the text that they had until the person chose another. */
const BATCH = { seed: '1', count: '50', notation: 'challenge', outputs: '' };

/** If the browser will not take the new form, the old one stays, and the next load tries again. */
export function loadRecord(storage: Storage, key: string, kind: Kind): SavedRecord | undefined {
  let record = storage.read(key);
  try {
    const sessionKey = key.match(/^fairway\.link\.\w+/)?.[0].replace('link', 'visit');
    if (!record && sessionKey && storage.isOn) {
      record = parseRecord(sessionStorage.getItem(sessionKey));
      if (record) storage.write(key, record);
      sessionStorage.removeItem(sessionKey);
    }
    if (record) moveBatch(storage, key, record, `fairway.golf.${kind}`);
  } catch (error) {
    console.warn(`Fairway could not bring ${key} up to date.`, error);
  }
  return record;
}

function moveBatch(storage: Storage, key: string, record: SavedRecord, golfKey: string): void {
  const fields = Object.entries(Object(record.doc));
  const kept = fields.filter(([name]) => !Object.hasOwn(BATCH, name));
  if (kept.length === fields.length) return;
  const texts = fields.filter((field): field is [string, string] => typeof field[1] === 'string');
  const batch = { ...BATCH, ...pick(Object.fromEntries(texts), Object.keys(BATCH)) };

  // The outputs leave before they arrive, as there may be no room for them twice.
  storage.write(key, { ...record, doc: Object.fromEntries(kept) });
  if (isEmpty(difference(BATCH, batch))) return;
  try {
    storage.write(golfKey, withBatch(storage.read(golfKey) ?? {}, batch));
  } catch (error) {
    storage.write(key, record);
    throw error;
  }
  storage.reread(golfKey);
}

function withBatch(golf: SavedRecord, batch: typeof BATCH): SavedRecord {
  const { outputs: _, ...settings } = difference(BATCH, batch);
  if (!batch.outputs.trim()) return { ...settings, ...golf };
  // The draft and each link may have outputs of their own.
  let name = 'earlier';
  const isTaken = (): boolean => ![undefined, '', batch.outputs].some((text) => text === golf[`${name}.outputs`]);
  for (let number = 2; isTaken(); number++) name = `earlier${number}`;
  const named = Object.entries(batch).map(([field, text]) => [`${name}.${field}`, text]);
  return { language: name, ...settings, ...golf, ...Object.fromEntries(named) };
}
