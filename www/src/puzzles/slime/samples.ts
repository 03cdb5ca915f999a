// The values of N that the chart shows.

/** With up to this many foods, the chart shows every N. */
const MAX_FOODS_FOR_EVERY_N = 30;
/** With more, it shows this many values, evenly spaced. */
const STEPS = 20;

/**
 * The values, in the order in which to work them out. The first are far apart, so that the curve's shape shows early.
 */
export function samplesOf(foods: number): number[] {
  const steps = foods <= MAX_FOODS_FOR_EVERY_N ? foods : STEPS;
  const samples = new Set<number>();
  for (let stride = 32; stride >= 1; stride /= 2) {
    for (let step = steps; step > 0; step -= stride) samples.add(Math.round((foods * step) / steps));
  }
  return [...samples];
}
