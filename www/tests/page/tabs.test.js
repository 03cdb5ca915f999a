// Two browser tabs share one draft.

import { expect, test } from '../fixtures.js';
import { Player } from '../player.js';

async function secondTab(context, site) {
  const page = await context.newPage();
  await page.goto(site);
  const player = new Player(page);
  await expect(player.result).toBeVisible();
  return player;
}

test('each follows the other, and neither writes back what it did not change', async ({
  context,
  page,
  play,
  site,
}) => {
  const first = await play('Doorknob');
  const second = await secondTab(context, site);
  await first.field('Keys').fill('mine');
  await second.press('My answer');
  await second.field('House').fill('D D');
  await expect(second.field('Keys')).toHaveValue('mine');
  await expect(first.field('House')).toHaveValue('D D');
  await second.press('Undo');
  await expect(first.field('House')).toHaveValue(/^D {4}D/);
  await second.page.close();
  await page.reload();
  await expect(first.field('Keys')).toHaveValue('mine');
});

test('a tab that missed the other’s save still keeps it', async ({ context, page, play, site }) => {
  await context.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  const first = await play('Doorknob');
  const second = await secondTab(context, site);
  await first.field('Keys').fill('mine');
  await page.getByLabel('Theme').selectOption('dark');
  await page.reload();
  await second.field('House').fill('D D');
  await second.page.getByRole('tab', { name: 'Bingo' }).click();
  await second.page.reload();
  await page.reload();
  await expect(first.field('Keys')).toHaveValue('mine');
  await expect(first.field('House')).toHaveValue('D D');
  await expect(page.getByLabel('Theme')).toHaveValue('dark');
});

test('a reload stays on this tab’s puzzle', async ({ context, page, play, site }) => {
  await play('Bingo');
  const second = await secondTab(context, site);
  await second.page.getByRole('tab', { name: 'Slime' }).click();
  await second.page.reload();
  await page.reload();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Bingo');
});
