// How far a slime network can be from the smallest, as a percentage.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { percentOver } = await importSource('puzzles/slime/gap');

test('the percentage is of the bound, is rounded up, and is left out past 25', () => {
  const sizes = [10_001, 10_011, 10_090, 10_091, 10_100, 10_101, 10_700, 12_500, 12_501];
  expect(sizes.map((size) => percentOver(size, 10_000))).toEqual([0.1, 0.2, 0.9, 1, 1, 2, 7, 25, undefined]);
});
