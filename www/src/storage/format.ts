// A record as it is stored, and as the named texts that the rest of the page sees.

import type { Texts } from '../engine/puzzle';

const VERSION = 1;
/** The rest of the page sees the texts in a record's `doc` as fields, with this before their names. */
export const DOC_PREFIX = 'doc.';

export type StoredRecord = Readonly<Record<string, unknown>> & { doc?: Texts; usedAt?: number };
export type Unreadable = 'damaged' | 'newer';

/** The new text of some fields. One that is set to `undefined` is removed. */
export type FieldChange = Readonly<Record<string, string | undefined>>;

export interface UnsavedChange {
  change: FieldChange;
  /** These are written only where the record has nothing, not even from another tab. */
  defaults?: Texts | undefined;
}

export function parseRecord(text: string): StoredRecord | Unreadable {
  const record = parseObject(text);
  if (typeof record?.version === 'number' && record.version > VERSION) return 'newer';
  return record?.version === VERSION && (record.doc === undefined || isDoc(record.doc)) ? record : 'damaged';
}

export function printRecord(record: StoredRecord): string {
  return JSON.stringify({ ...record, version: VERSION });
}

export function fieldsOf(record: StoredRecord | undefined): Texts {
  const inDoc = Object.entries(record?.doc ?? {}).map(([name, text]) => [DOC_PREFIX + name, text]);
  return Object.fromEntries([...Object.entries(record ?? {}), ...inDoc].filter(([, text]) => typeof text === 'string'));
}

/** The fields that are in the record's `doc`, by their own names. */
export function docIn(fields: Texts): Texts {
  const inDoc = Object.entries(fields).filter(([name]) => name.startsWith(DOC_PREFIX));
  return Object.fromEntries(inDoc.map(([name, text]) => [name.slice(DOC_PREFIX.length), text]));
}

/** The change that removes all these fields. */
export function removalOf(fields: FieldChange): FieldChange {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]));
}

export function applyChange(fields: Texts, change: FieldChange): Texts {
  const entries = Object.entries({ ...fields, ...change });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** The record after a change, or `undefined` if nothing is left in it. Values unknown to this release are kept. */
export function withChange(
  record: StoredRecord | undefined,
  { change, defaults }: UnsavedChange,
): StoredRecord | undefined {
  const fields = applyChange({ ...defaults, ...fieldsOf(record) }, change);
  const { version: _version, usedAt: _usedAt, doc: _doc, ...rest } = record ?? {};
  const unknown = Object.entries(rest).filter(([, value]) => typeof value !== 'string');
  const texts = Object.entries(fields).filter(([name]) => !name.startsWith(DOC_PREFIX));
  const doc = docIn(fields);
  const entries = [...unknown, ...texts];
  if (Object.keys(doc).length > 0) entries.push(['doc', doc]);
  return entries.length > 0 ? { ...Object.fromEntries(entries), usedAt: Date.now() } : undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    // The caller decides what to do about text that is not JSON.
    return undefined;
  }
}

function isDoc(doc: unknown): boolean {
  if (!isObject(doc) || Object.values(doc).some((text) => typeof text !== 'string')) return false;
  return !doc.score || !!parseObject(String(doc.score));
}
