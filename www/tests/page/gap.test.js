// What the status says of how far a slime network can be from the smallest.

import { scatter } from '../../bench/measure.js';
import { expect, heard, listen, test } from '../fixtures.js';
import { importSource } from '../source.js';

const { percentOver } = await importSource('puzzles/slime/gap');

const FOOD = scatter(300, 200);

const solutionsOfFood = async (page) =>
  (await heard(page, 'result')).filter(({ puzzle }) => puzzle.n === FOOD.length).map(({ solution }) => solution);

test('with all the food the status gives the gap in each language, and a longer search never loosens it', async ({
  page,
  play,
}) => {
  await listen(page);
  const player = await play('Slime');
  await player.give({ food: FOOD, n: 300 });
  await expect(player.button('Search longer')).toBeVisible();
  const { cells, lowerBound } = (await solutionsOfFood(page)).at(-1);
  const percent = percentOver(cells.length, lowerBound);
  expect(percent).toBeLessThanOrEqual(3);
  const size = cells.length.toLocaleString('en');
  await expect(player.result).toHaveText(`${size} cells, within ${percent}% of the smallest`);

  const before = await solutionsOfFood(page);
  expect(before.slice(0, -1).some(({ lowerBound }) => lowerBound > before[0].lowerBound)).toBe(true);
  await player.press('Search longer');
  await expect(player.button('Stop')).toBeVisible();
  await expect(player.button('Search longer')).toBeVisible();
  const bounds = (await solutionsOfFood(page)).map(({ lowerBound }) => lowerBound);
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));

  const longer = (await solutionsOfFood(page)).at(-1);
  await page.getByLabel('Language').selectOption('Українська');
  await expect(player.result).toContainText(
    `у межах ${percentOver(longer.cells.length, longer.lowerBound)}% від мінімуму`,
  );
});

test('a network that meets the bound is proven, past the reach of the exact search', async ({ play }) => {
  const player = await play('Slime');
  await player.give({ food: scatter(80, 60).map(([x, y]) => [x + y, x - y]), n: 80 });
  await expect(player.result).toHaveText(/^\d+ cells, proven smallest$/);
  await expect(player.button('Search longer')).toBeHidden();
});

test('with most of the food it gives the gap too, but with half only the best found', async ({ play }) => {
  const player = await play('Slime');
  await player.give({ food: FOOD, n: 285 });
  await expect(player.button('Search longer')).toBeVisible();
  await expect(player.result).toHaveText(/^[\d,]+ cells, within [1-5]% of the smallest$/);
  await player.give({ food: FOOD, n: 150 });
  await expect(player.button('Search longer')).toBeVisible();
  await expect(player.result).toHaveText(/^\d+ cells, best found$/);
});

test('a screen reader hears the status that the search ends with', async ({ play }) => {
  const player = await play('Slime');
  await player.give({ food: scatter(2500, 400), n: 2500 });
  await expect(player.button('Search longer')).toBeVisible();
  await expect(player.root.locator('.announcer')).toContainText(await player.result.textContent());
});

test('a longer search that gains nothing says so, until the puzzle changes', async ({ play }) => {
  const player = await play('Slime');
  await player.give({ food: scatter(70, 30), n: 70 });
  await player.press('Search longer');
  const hint = player.root.locator('.search .hint');
  await expect(hint).toHaveText('Nothing smaller was found.');
  await player.root.getByRole('spinbutton').fill('69');
  await expect(hint).toHaveText(/^No network has fewer than \d+ cells\.$/);
});
