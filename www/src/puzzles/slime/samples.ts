// The values of N that the chart shows.

/** Up to this many foods it shows every N, and with more it takes so many steps to reach all of them. */
const [MOST_FOR_EVERY_N, STEPS] = [30, 20];

/** In the order in which to work them out: first far apart, so that the curve's shape comes early. */
export function samplesOf(foods: number): number[] {
  const steps = foods <= MOST_FOR_EVERY_N ? foods : STEPS;
  const samples = new Set<number>();
  for (let stride = 32; stride >= 1; stride /= 2) {
    for (let step = steps; step > 0; step -= stride) samples.add(Math.round((foods * step) / steps));
  }
  return [...samples];
}
