// How far a network can be from the smallest.

/** A wider gap says more about the bound than about the network: any spanning tree is within 50%. */
const MAX_PERCENT = 25;

/**
 * The most by which `size` can exceed the smallest, if that is worth saying. It is rounded up: to a tenth of a percent
 * under 1%, and else to a whole one.
 */
export function percentOver(size: number, lowerBound: number): number | undefined {
  const tenths = Math.ceil((1000 * (size - lowerBound)) / lowerBound);
  const percent = tenths < 10 ? tenths / 10 : Math.ceil(tenths / 10);
  return percent <= MAX_PERCENT ? percent : undefined;
}
