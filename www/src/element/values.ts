// Comparing the values that a host sets.

import { FIELD_ATTRIBUTES } from './attributes';

/** All that is read of a puzzle or a cell. Clues are read by the names of their keys. */
const KEYS = [...FIELD_ATTRIBUTES, 'x', 'y'];

export function isNothing(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Text that is the same for equal values. A value that cannot be walked has none, and its reader says why. */
export function fingerprint(value: unknown): string | undefined {
  try {
    return outline(value);
  } catch {
    return undefined;
  }
}

/** JSON would throw for some values that a host may set, and lose others. */
function outline(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, outline)}]`;
  const part = (key: string): string => {
    const item: unknown = Reflect.get(value, key);
    return outline(key === 'clues' && typeof item === 'object' && item ? Object.entries(item) : item);
  };
  return `{${KEYS.map((key) => (key in value ? part(key) : ''))}}`;
}
