// Lists of cells, kept flat as `x0, y0, x1, y1…`.

import { type Cell, slimePrint } from '#wasm';
import { guard } from '../../engine/instance';

export function count(cells: Int32Array): number {
  return cells.length / 2;
}

/** The place of a cell in a list, or −1. */
export function indexOf(cells: Int32Array, [x, y]: Cell): number {
  for (let at = 0; at < cells.length; at += 2) if (cells[at] === x && cells[at + 1] === y) return at / 2;
  return -1;
}

/** The list, followed by those of `more` that are not in it yet. */
export function joined(cells: Int32Array, more: Cell[]): Int32Array {
  const added = more.filter((cell) => indexOf(cells, cell) < 0).flat();
  const all = new Int32Array(cells.length + added.length);
  all.set(cells);
  all.set(added, cells.length);
  return all;
}

/** The list with this cell added, or if it was there, without it. */
export function toggled(cells: Int32Array, [x, y]: Cell): Int32Array {
  if (indexOf(cells, [x, y]) < 0) return joined(cells, [[x, y]]);
  // For either half of a pair, `at & ~1` is the index of its x and `at | 1` that of its y.
  return cells.filter((_, at) => cells[at & ~1] !== x || cells[at | 1] !== y);
}

/** Whether a cell has just two neighbours in the list, which touch each other without it. */
export function isCorner(cells: Int32Array, [x, y]: Cell): boolean {
  const around = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((up): Cell => [x + right, y + up]));
  const [a, b, third] = around.filter((cell) => (cell[0] !== x || cell[1] !== y) && indexOf(cells, cell) >= 0);
  return !!a && !!b && !third && Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
}

/** In the challenge's notation. A list of more than `limit` cells is cut short. */
export function print(cells: Int32Array, limit = Infinity): string {
  const text = guard(() => slimePrint(cells.subarray(0, 2 * limit)));
  return count(cells) > limit ? `${text.slice(0, -1)},…` : text;
}
