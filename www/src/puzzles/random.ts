// Random numbers for the Random buttons. Golf's test cases use a seeded generator in Rust.

export function randomBelow(bound: number): number {
  return Math.floor(Math.random() * bound);
}

/** The numbers below `count`, in random order. */
export function randomPermutation(count: number): number[] {
  const order: number[] = [];
  for (let number = 0; number < count; number++) order.splice(randomBelow(number + 1), 0, number);
  return order;
}
