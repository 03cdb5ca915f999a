// Callers' values in the three forms that wasm takes: text, flat cells, or JSON.

import { type Cell, checkTextSize, type Field, type Given, refuse } from '#wasm';

/** Throws the `InputError` for a value that is missing or of the wrong sort. */
export function reject(field: Field, name: string, value: unknown, most?: number): never {
  refuse(field, name, value === undefined ? undefined : describe(value), most);
  throw new Error('refuse() always throws');
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `“${value.slice(0, 40)}”`;
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export function fieldsOf(value: unknown, field: Field): Record<string, unknown> {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : reject(field, field, value);
}

/** A whole number from the options, which must not wrap or turn into 0 on its way into wasm. */
export function option(options: unknown, name: string, most: number): number | undefined {
  const value = fieldsOf(options ?? {}, 'options')[name] ?? undefined;
  if (value === undefined) return undefined;
  const isValid = typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most;
  return isValid ? value : reject('options', name, value, most);
}

export function given(value: unknown, field: Field): Given {
  if (typeof value === 'string') return sized(value, field);
  if (typeof value === 'number' || typeof value === 'bigint') return { json: String(value) };
  if (!isList(value)) return reject(field, field, value);
  return { json: sized(toJson(value, field), field) };
}

export function givenCells(value: unknown, field: Field): Given {
  return (Array.isArray(value) && flatten(value)) || given(value, field);
}

function sized(text: string, field: Field): string {
  checkTextSize(field, text.length);
  return text;
}

function isList(value: unknown): value is Iterable<unknown> {
  return Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
}

function toJson(list: Iterable<unknown>, field: Field): string {
  // What JSON would turn into `null` or `{}` is spelled out, so that the reader can name it.
  const spell = (_: string, item: unknown): unknown => {
    if (isList(item)) return Array.isArray(item) ? item : [...item];
    return typeof item === 'bigint' || (typeof item === 'number' && !Number.isFinite(item)) ? String(item) : item;
  };
  try {
    const isSimple = Array.isArray(list) && list.every((item) => typeof item === 'string' || Number.isFinite(item));
    return JSON.stringify(list, isSimple ? undefined : spell);
  } catch {
    refuse(field, field, 'a list that holds itself or is nested too deeply');
    return '';
  }
}

/** A list of integer pairs or `{ x, y }` objects as flat cells, or nothing if any item is otherwise. */
export function flatten(cells: readonly unknown[]): Int32Array | undefined {
  const flat = new Int32Array(2 * cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const isPair = Array.isArray(cell) && cell.length === 2;
    const x: unknown = isPair ? cell[0] : Object(cell).x;
    const y: unknown = isPair ? cell[1] : Object(cell).y;
    if (typeof x !== 'number' || typeof y !== 'number' || (x | 0) !== x || (y | 0) !== y) return undefined;
    flat[2 * index] = x;
    flat[2 * index + 1] = y;
  }
  return flat;
}

export function pairUp(flat: Int32Array): Cell[] {
  const cells: Cell[] = new Array(flat.length / 2);
  for (let index = 0; index < cells.length; index++) cells[index] = [flat[2 * index] ?? 0, flat[2 * index + 1] ?? 0];
  return cells;
}
