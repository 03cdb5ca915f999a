// Comparing the values that a host sets.

import { FIELD_ATTRIBUTES } from './attributes';

/** The only properties that are read from a puzzle or a cell. */
const READ_PROPERTIES = [...FIELD_ATTRIBUTES, 'x', 'y'];

export function isNothing(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Text that is the same for equal values. One that cannot be walked has none: its error comes when it is read. */
export function fingerprint(value: unknown): string | undefined {
  try {
    return serialise(value);
  } catch {
    return undefined;
  }
}

/** JSON would throw for some values that a host may set, and lose others. */
function serialise(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Symbol.iterator in value) return `[${Array.from(value as Iterable<unknown>, serialise)}]`;
  const part = (key: string): string => {
    const item: unknown = Reflect.get(value, key);
    // The properties of `clues` are named after keys of the keyboard, so all of them count.
    const isClues = key === 'clues' && typeof item === 'object' && item !== null;
    return serialise(isClues ? Object.entries(item) : item);
  };
  return `{${READ_PROPERTIES.map((key) => (key in value ? part(key) : ''))}}`;
}
