// Puzzles that come by link or by file: the work on them, and the address.

import { load } from '../../../dist/index.js';
import { drop, expect, frozen, test } from '../fixtures.js';
import { Player } from '../player.js';

const { link } = await load();
const codeOf = (calls) => link.encode({ kind: 'bingo', puzzle: { calls } });
const FIRST = codeOf('B1 I16 G46 O61');
const SECOND = codeOf('N31');
const DISH = link.encode({ kind: 'slime', puzzle: { food: '(-1,0) (1,0)', n: 2 } });
const press = (page, name) => page.getByRole('button', { name }).click();

test('Back returns to the edits on an earlier link', async ({ page, site }) => {
  const calls = new Player(page).field('Calls');
  await page.goto(`${site}#${FIRST}`);
  await calls.fill('B2 I');
  await page.goto(`${site}#${SECOND}`);
  await expect(calls).toHaveValue('N31');
  await page.goBack();
  await expect(calls).toHaveValue('B2 I');
  await page.goForward();
  await page.reload();
  await page.goBack();
  await expect(calls).toHaveValue('B2 I');
});

test('a challenge’s progress outlives being closed, and its tab', async ({ context, page, site }) => {
  const address = `${site}?mode=challenge#${DISH}`;
  await page.goto(address);
  await new Player(page).field('Your answer').fill('(-1,0) (0,0)');
  await expect(page).toHaveURL(address);
  await press(page, 'Close the puzzle');
  await expect(new Player(page).field('Food')).toBeEditable();
  await page.goBack();
  await expect(new Player(page).field('Your answer')).toHaveValue('(-1,0) (0,0)');
  await page.goto('about:blank');
  const later = new Player(await context.newPage());
  await later.page.goto(address);
  await expect(later.field('Your answer')).toHaveValue('(-1,0) (0,0)');
  await expect(later.page.getByText('Your earlier work on it is back.')).toBeVisible();
  await press(later.page, 'Start again');
  await expect(later.field('Your answer')).toHaveValue('');
  await expect(later.page.getByText('Your earlier work')).toBeHidden();
});

test('a challenge never comes back with the edits made to the same code unlocked', async ({ page, site }) => {
  const food = new Player(page).field('Food');
  await page.goto(`${site}#${DISH}`);
  await food.fill('(5,5)');
  await page.goto(`${site}?mode=challenge#${DISH}`);
  await expect(food).toHaveValue('[(-1,0),(1,0)]');
});

test('the address holds the code only while the code holds what is on screen', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}?theme=dark#${FIRST}`);
  await player.click(player.number(5));
  await expect(page).toHaveURL(`${site}?theme=dark`);
  await page.reload();
  await expect(player.field('Calls')).toHaveValue('B1 I16 G46 O61 B5');
  await player.press('Undo');
  await expect(page).toHaveURL(`${site}?theme=dark#${FIRST}`);

  await page.goto(`${site}?mode=challenge#${DISH}`);
  await page.getByRole('tab', { name: 'Doorknob' }).click();
  await expect(page).toHaveURL(site);
  await page.reload();
  await expect(player.field('Keys')).toBeEditable();
  await page.getByRole('tab', { name: 'Slime' }).click();
  await expect(page).toHaveURL(`${site}?mode=challenge#${DISH}`);
  await expect(player.field('Food')).not.toBeEditable();
});

test('a .fairway file opens beside the draft, wherever it is dropped', async ({ page, play, site }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('N32');
  for (const target of [page.locator('footer'), page.locator('h1'), player.canvas, player.field('Calls')]) {
    await drop(target, `${FIRST}\r\n`, { name: 'friend (1).FAIRWAY' });
    await expect(page.getByText('came from a file')).toBeVisible();
    await expect(page).toHaveURL(`${site}#${FIRST}`);
    await expect(player.field('Calls')).toHaveValue('B1 I16 G46 O61');
    await page.goBack();
    await expect(player.field('Calls')).toHaveValue('N32');
  }
  await drop(page.locator('footer'), FIRST.slice(0, -2), { name: 'cut.fairway' });
  await expect(player.notice).toContainText('damaged');
  await expect(player.field('Calls')).toHaveValue('N32');
});

test('a small puzzle can be saved as a file too', async ({ play }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('N31');
  await player.press('Share');
  const { buffer } = await player.download('Save as a file');
  expect(String(buffer)).toBe(frozen('files-v1').puzzle);
});

test('a challenge that is saved as a file opens as a challenge', async ({ page, play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-1,0) (1,0)');
  await player.press('Share');
  await player.root.getByRole('radio', { name: /challenge/ }).check();
  const { buffer } = await player.download('Save as a file');
  const text = frozen('files-v1').challenge;
  expect(String(buffer)).toBe(text);
  await drop(page.locator('footer'), text, { name: 'slime.fairway' });
  await expect(player.field('Food')).not.toBeEditable();
  await player.expectToSee('oat');
  await player.expectNotToSee('slime');
});

for (const sample of ['storage-v1-visits', 'storage-v1-links']) {
  test(`the work in ${sample} opens whole`, async ({ page, site }) => {
    const { codes, ...areas } = frozen(sample);
    await page.goto(`${site}icon.svg`);
    await page.evaluate((areas) => {
      for (const [area, records] of Object.entries(areas))
        for (const [key, record] of Object.entries(records)) window[area].setItem(key, JSON.stringify(record));
    }, areas);
    const player = new Player(page);
    await page.goto(`${site}?mode=challenge#${codes.challenge}`);
    await expect(player.field('Your answer')).toHaveValue('(-1,0) (0,0)');
    await page.goto(`${site}#${codes.play}`);
    await expect(player.field('Calls')).toHaveValue('B2 I16');
    await press(page, 'Back to my draft');
    await player.field('Win with').selectOption('painted');
    await expect(player.button('G, middle row')).toHaveAttribute('aria-pressed', String(sample.endsWith('visits')));
    await page.getByRole('tab', { name: 'Doorknob' }).click();
    await expect(player.field('Keys')).toHaveValue('My Keys');
    if (sample.endsWith('visits')) return;
    await page.getByRole('tab', { name: 'Slime' }).click();
    await expect(player.root.getByRole('spinbutton')).toHaveValue('11');
    await expect(player.root.getByText('of 14')).toBeVisible();
  });
}
