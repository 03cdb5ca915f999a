// How far a slime network can be from the smallest, as a percentage.

import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { percentOver } = await importSource('puzzles/slime/gap');

test('the percentage is of the bound, is rounded up, and is left out past 10', () => {
  const sizes = [1001, 1010, 1011, 1070, 1100, 1101];
  expect(sizes.map((size) => percentOver(size, 1000))).toEqual([1, 1, 2, 7, 10, undefined]);
});
