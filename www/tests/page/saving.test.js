// Work is kept.

import { load } from '../../../dist/index.js';
import { expect, frozen, test, withSaved } from '../fixtures.js';
import { Player } from '../player.js';

const FRIENDS = (await load()).link.encode({ kind: 'bingo', puzzle: { calls: 'B1 I16 G46 O61' } });

test('half-typed text in each puzzle survives a reload', async ({ page, play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(0,0) (1,');
  await page.getByRole('tab', { name: 'Bingo' }).click();
  await player.field('Calls').fill('B1 I');
  await page.reload();
  await expect(player.field('Calls')).toHaveValue('B1 I');
  await page.getByRole('tab', { name: 'Slime' }).click();
  await expect(player.field('Food')).toHaveValue('(0,0) (1,');
});

test('work saved in format 1 opens whole', async ({ page, site }) => {
  await withSaved(page, frozen('storage-v1'));
  await page.goto(site);
  const player = new Player(page);
  await expect(player.result).toHaveText('Right: 3 cells, level with par 3');
  await expect(player.field('Food')).toHaveValue('x,y\n0,0\n2,0\n9,9');
  await expect(page.getByLabel('Theme')).toHaveValue('dark');
  await player.press('Golf');
  for (const [name, value] of [
    ['Seed', '7'],
    ['Cases', '20'],
    ['Notation', 'json'],
    ['Your outputs', '[]'],
  ])
    await expect(player.field(name)).toHaveValue(value);
  await expect(player.result).toContainText('Nothing is judged: found 1 answer for 20 cases');
  await page.getByRole('tab', { name: 'Bingo' }).click();
  await expect(player.field('Calls')).toHaveValue('B1 I16 (G');
});

test("a friend's link leaves my draft alone, even when I edit theirs", async ({ page, play, site }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('N31 N32');
  await page.goto(`${site}#${FRIENDS}`);
  await expect(player.field('Calls')).toHaveValue('B1 I16 G46 O61');
  await player.field('Calls').fill('B2 I16');
  await page.reload();
  await expect(player.field('Calls')).toHaveValue('B2 I16');
  await page.getByRole('button', { name: 'Back to my draft' }).click();
  await expect(player.field('Calls')).toHaveValue('N31 N32');
  await expect(page).toHaveURL(site);

  await page.goto(`${site}#${FRIENDS}`);
  await expect(player.field('Calls')).toHaveValue('B2 I16');
  await page.getByRole('button', { name: 'Start again' }).click();
  await page.getByRole('button', { name: 'Make it my draft' }).click();
  await expect(player.result).toHaveText('Wins on call 4, middle row');
  await player.press('Undo');
  await expect(player.field('Calls')).toHaveValue('N31 N32');
});

test('after 200 quick edits, one Back leaves the page', async ({ page, play, site }) => {
  await page.goto(`${site}icon.svg`);
  const player = await play('Doorknob');
  await player.field('Keys').pressSequentially('ab'.repeat(100));
  await page.goBack();
  await expect(page).toHaveURL(`${site}icon.svg`);
});

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('no', 'SecurityError');
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('no', 'QuotaExceededError');
    };
  },
  corrupt: () => {
    localStorage.setItem('fairway.settings', '{"version":1,"kind":"toString","theme":[],"lang":7}');
    localStorage.setItem('fairway.draft.doorknob', '{"version":1,"doc":{"keys":5},"tab":{}');
    localStorage.setItem('fairway.draft.bingo', '{"version":1,"doc":null,"tab":3}');
    localStorage.setItem('fairway.draft.slime', 'null');
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${state} storage never stops play`, async ({ page, play }) => {
    await page.addInitScript(breakStorage);
    for (const tab of ['Slime', 'Bingo']) await play(tab);
    const player = await play('Doorknob');
    await player.field('Keys').fill('1');
    await expect(player.result).toHaveText('1 of 7 knobs burns');
    if (state !== 'corrupt') await expect(page.getByText('not saving your work')).toBeVisible();
  });
}

test('the warning goes once saving works again, and what failed is then saved', async ({ page, play }) => {
  const player = await play('Doorknob');
  await page.evaluate(`window.setItem = Storage.prototype.setItem; (${BROKEN_STORAGE.full})()`);
  await player.field('Keys').fill('late');
  await expect(page.getByText('not saving your work')).toBeVisible();
  await page.evaluate('void (Storage.prototype.setItem = window.setItem)');
  await page.getByRole('tab', { name: 'Bingo' }).click();
  await expect(page.getByText('not saving your work')).toBeHidden();
  await play('Doorknob');
  await expect(player.field('Keys')).toHaveValue('late');
});
