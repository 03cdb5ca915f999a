// The slime search on the page.

import { load } from '../../../dist/index.js';
import { scatter } from '../../bench/measure.js';
import { expect, heard, listen, mostWorkers, test } from '../fixtures.js';

const MEDIUM = { food: scatter(300, 200), n: 300 };

test('a small puzzle is proven', async ({ play }) => {
  const player = await play('Slime');
  await player.press('Example 7');
  await expect(player.result).toHaveText('38 cells, proven smallest');
  await expect(player.button('Search longer')).toBeHidden();
});

for (const hasWorker of [true, false]) {
  test(`${hasWorker ? 'in' : 'without'} a worker, the first network tightens to the module's`, async ({
    page,
    play,
  }) => {
    if (!hasWorker) await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
    await listen(page);
    const { slime } = await load();
    const player = await play('Slime');
    await player.give(MEDIUM);
    await expect(player.button('Search longer')).toBeVisible();
    const networks = (await heard(page, 'result'))
      .filter(({ puzzle }) => puzzle.n === 300)
      .map(({ solution }) => solution.cells);
    expect(networks[0]).toEqual(slime.solve(MEDIUM, { timeLimitMs: 0 }).cells);
    expect(networks.at(-1).length).toBeLessThanOrEqual(slime.solve(MEDIUM).cells.length);
    expect(networks.filter((cells) => !slime.check(MEDIUM, cells).ok)).toEqual([]);
    await expect(player.result).toContainText(`${networks.at(-1).length.toLocaleString('en')} cells, within`);
    expect(mostWorkers(page)).toBe(hasWorker ? 1 : 0);
  });
}

test('a longer search shows progress and can be stopped', async ({ play }) => {
  const player = await play('Slime');
  await player.give(MEDIUM);
  await player.press('Search longer');
  await expect.poll(() => player.root.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await player.press('Stop');
  await expect(player.root.getByRole('progressbar')).toBeHidden();
  await expect(player.root.getByText(/No network has fewer than [\d,]+ cells/)).toBeVisible();
});

test('an edit cancels the search, and no result is stale', async ({ page, play }) => {
  await listen(page);
  const { slime } = await load();
  const player = await play('Slime');
  await player.give({ food: scatter(4000, 300), n: 4000 });
  for (const n of [3000, 2500, 40]) await player.root.getByRole('spinbutton').fill(String(n));
  await expect(player.button('Search longer')).toBeVisible();
  const results = (await heard(page, 'result')).filter(({ kind }) => kind === 'slime');
  expect(results.at(-1).puzzle.n).toBe(40);
  expect(results.filter(({ puzzle, solution }) => !slime.check(puzzle, solution.cells).ok)).toEqual([]);
});

test('100,000 foods are solved in the worker, and quick clicks are all kept', async ({ page, play }) => {
  const player = await play('Slime');
  await player.give({ food: scatter(100_000, 2000), n: 100_000 });
  await expect(player.result).toHaveText(/^\d{3},\d{3} cells, best found$/);
  await expect(player.root.getByText(/Only the start of [\d,]+ characters is shown/)).toBeVisible();
  const { x, y } = await player.canvas.boundingBox();
  for (const down of [100, 200, 300]) await page.mouse.click(x + 70, y + down);
  await expect(player.root.getByText('of 100,003')).toBeVisible();
});
