// Callers' values on their way into wasm, and results on their way out.

import { type Cell, type Field, refuse } from '#wasm';

/** A longer list is past the core's limits and will be refused, so no flat array is allocated for it. */
const MAX_FLATTENED = 2 ** 21;

export const LAST_SEED = 2 ** 32 - 1;

/** Throws the `InputError` for a value that is missing or of the wrong sort. */
export function reject(field: Field, name: string, value: unknown, limit?: number): never {
  refuse(field, name, value === undefined ? undefined : describe(value), limit);
  throw new Error('refuse() always throws');
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `“${value.slice(0, 40)}”`;
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** Throws the `InputError` for anything but an object with named fields. */
export function requireObject(value: unknown, field: Field): Record<string, unknown> {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : reject(field, field, value);
}

/** A whole number from the options, which must not wrap or turn into 0 on its way into wasm. */
export function integerOption(options: unknown, name: string, limit: number): number | undefined {
  const value = requireObject(options ?? {}, 'options')[name] ?? undefined;
  if (value === undefined) return undefined;
  const isValid = typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= limit;
  return isValid ? value : reject('options', name, value, limit);
}

/** A list of integers as a typed array, which crosses into wasm in one go. Anything else gives `undefined`. */
export function asIntegers(list: unknown): Int32Array | undefined {
  if (!Array.isArray(list) || list.length > MAX_FLATTENED) return undefined;
  for (const item of list) if (!isInt32(item)) return undefined;
  return new Int32Array(list);
}

/** A list of integer pairs or `{ x, y }` objects as one flat typed array. Anything else gives `undefined`. */
export function flatten(cells: unknown): Int32Array | undefined {
  if (!Array.isArray(cells) || cells.length > MAX_FLATTENED) return undefined;
  const flat = new Int32Array(2 * cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell: unknown = cells[index];
    const isPair = Array.isArray(cell) && cell.length === 2;
    const x: unknown = isPair ? cell[0] : Object(cell).x;
    const y: unknown = isPair ? cell[1] : Object(cell).y;
    if (!isInt32(x) || !isInt32(y)) return undefined;
    flat[2 * index] = x;
    flat[2 * index + 1] = y;
  }
  return flat;
}

function isInt32(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

/** Turns a flat array of cells back into pairs, whether it is the value itself or one of its properties. */
export function unflatten(value: unknown): unknown {
  if (value instanceof Int32Array) return pairUp(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) copy[name] = unflatten(copy[name]);
  return copy;
}

function pairUp(flat: Int32Array): Cell[] {
  // For a long list, V8 collects garbage for half as long under `map` as under a loop or `Array.from`.
  return new Array(flat.length / 2).fill(0).map((_, index) => [flat[2 * index] ?? 0, flat[2 * index + 1] ?? 0]);
}
