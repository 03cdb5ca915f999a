// What the benchmarks share.

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** @param {number[]} values */
export function median(values) {
  return quantile(values, 0.5);
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * @template T
 * @param {() => T} work
 * @returns {{ result: T, ms: number }}
 */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/**
 * Random numbers between 0 and 1, the same for the same seed. It is the "minimal standard" Lehmer generator.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = 7919 * seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * Distinct cells in a square around the origin, the same for the same arguments.
 * @param {number} count
 * @param {number} side
 * @param {number} [seed]
 * @returns {[number, number][]}
 */
export function scatter(count, side, seed = 1) {
  const random = seededRandom(seed);
  const coordinate = () => Math.floor((random() - 0.5) * side);
  const cells = new Map();
  while (cells.size < count) {
    const cell = [coordinate(), coordinate()];
    cells.set(String(cell), cell);
  }
  return [...cells.values()];
}

/**
 * The slime puzzles that are measured: their foods, the side of their square, and N.
 * @type {[number, number, number][]}
 */
export const SIZES = [
  [20, 100, 20],
  [100, 200, 100],
  [1000, 2000, 1000],
  [1000, 2000, 500],
  [10_000, 2000, 10_000],
  [100_000, 2000, 100_000],
  [100_000, 2000, 50_000],
];
