// No two things on screen disagree, and no edit takes more than it should.

import { readFileSync } from 'node:fs';
import { scatter } from '../../bench/measure.js';
import { article, drop, expect, holdWorkers, test } from '../fixtures.js';
import { Player } from '../player.js';

const count = (player) => player.root.getByRole('spinbutton');
const csv = (food) => `x,y\n${food.join('\n')}`;

test('a click on a dish that is still loading is dropped, and the new puzzle stays', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await player.field('Food').fill('(0,0)');
  await workers.hold();
  await drop(player.canvas, csv(scatter(8000, 300)));
  await expect(player.result).toHaveText('Working…');
  await player.click(player.cell(2, 2));
  await player.press('My answer');
  await workers.release();
  await expect(player.root.getByText('of 8,000')).toBeVisible();
  await expect(player.field('Food')).toHaveValue(/^x,y\n/);
  await expect(player.field('Your answer')).toHaveValue('');
});

test('clicks made before Clear do not land on the cleared dish', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await player.give({ food: scatter(8000, 300), n: 2 });
  await expect(player.root.getByText('of 8,000')).toBeVisible();
  await workers.hold();
  const { x, y } = await player.canvas.boundingBox();
  for (const down of [100, 200, 300]) await page.mouse.click(x + 70, y + down);
  await player.press('Clear');
  await workers.release();
  await expect(player.result).toHaveText('0 cells, proven smallest');
  await expect(player.field('Food')).toHaveValue('');
  await player.press('Undo');
  await expect(player.root.getByText('of 8,003')).toBeVisible();
});

test('Clear in My answer keeps the puzzle', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('My answer', 'Stray fire', 'Clear');
  await expect(player.field('Your answer')).toHaveValue('');
  await expect(player.field('Keys')).toHaveValue('helloworld123');
});

test('a painted pattern is still there after another is chosen, Clear, an example or a reload', async ({
  page,
  play,
}) => {
  const player = await play('Bingo');
  await player.field('Win with').selectOption('painted');
  await player.press('B, top row');
  for (const leave of [
    () => player.press('Clear'),
    () => player.field('Win with').selectOption('x'),
    () => player.press('Example 2'),
  ]) {
    await leave();
    await page.reload();
    await player.field('Win with').selectOption('painted');
    await expect(player.button('B, top row')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('a number stays on the square that it was put on', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('My answer');
  await player.click(player.square(1, 0));
  await player.click(player.number(20));
  await expect(player.canvas).toHaveAccessibleDescription(/second row: 20, empty/);
  await expect(player.root.getByText('20 cannot stand under B')).toBeVisible();
});

test('N’s box follows an undo, and may be emptied on the way to a number', async ({ page, play }) => {
  const player = await play('Slime');
  await player.press('Example 4');
  await count(player).fill('2');
  await page.keyboard.press('Control+z');
  await expect(count(player)).toHaveValue('4');
  await count(player).press('End');
  await count(player).press('Backspace');
  await expect(count(player)).toHaveValue('');
  await count(player).press('3');
  await expect(player.result).toHaveText('5 cells, proven smallest');
});

test('"Win with" holds while the calls have an error', async ({ play }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('B1 B2 O61 O62 (');
  await player.field('Win with').selectOption('corners');
  await expect(player.field('Win with')).toHaveValue('corners');
  await player.field('Calls').fill('B1 B2 O61 O62');
  await expect(player.result).toHaveText('Wins on call 4');
});

test('the outcome on the board is the one in the status, Copy and Save, and ends a replay', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.field('Replay step').fill('2');
  await player.root.getByText('Explore').click();
  await player.root.getByLabel('Mark them').check();
  await player.press('Previous outcome');
  await expect(player.field('Replay step')).toBeHidden();
  await expect(player.result).toHaveText('4 of 7 knobs burn');
  await expect(player.field('Final house')).toHaveValue(/F {2}F {2}$/);
  const [file] = await Promise.all([page.waitForEvent('download'), player.press('More', 'Save as text')]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(await player.field('Final house').inputValue());
  await player.press('Close');
  await expect(player.root.locator('.replay p')).toHaveText('Watch it come about');
  await expect(player.root.getByLabel('Mark them')).not.toBeChecked();
  await expect(player.result).toHaveText('5 of 7 knobs burn');
});

test('while the text is refused there is nothing to copy, save, print or praise', async ({ page, play }) => {
  const player = await play('Bingo');
  const card = await player.field('Card').inputValue();
  await player.field('Calls').pressSequentially('(');
  await expect(player.field('Card')).toHaveValue('');
  await expect(player.button('Copy: Card')).toBeDisabled();
  await player.press('More');
  for (const item of ['Save as PNG', 'Save as SVG', 'Save as text', 'Print'])
    await expect(player.button(item)).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.emulateMedia({ media: 'print' });
  await expect(player.root.getByRole('table')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await player.press('Undo', 'My answer');
  await player.field('Your answer').fill(card);
  await expect(player.result).toContainText('Right');
  await player.field('Calls').pressSequentially('(');
  await expect(player.result).toHaveText('No result until the error is mended');
});

test('an answer follows its house, unless it was written for another', async ({ play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('1');
  await player.field('House').fill('D    D');
  await player.press('My answer');
  await player.click(player.floor(0, 0));
  await player.press('Our solution');
  await player.click(player.floor(0, 5));
  await player.click(player.floor(0, 5));
  await player.click(player.floor(2, 9));
  await player.press('My answer');
  await expect(player.canvas).toHaveAccessibleDescription('Burning: row 0, column 0. Not burning: row 2, column 9.');
  await expect(player.result).toContainText('Right');
  await player.field('Your answer').fill(' F');
  await player.field('House').fill('D');
  await expect(player.field('Your answer')).toHaveValue(' F');
});

test('a right network is not set against par while par is being found', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await player.press('Example 7');
  await expect(player.result).toHaveText('38 cells, proven smallest');
  const best = await player.field('Network').inputValue();
  await player.press('Clear');
  await page.reload();
  await workers.hold();
  await player.press('Example 7', 'My answer');
  await player.field('Your answer').fill(best);
  await expect(player.result).toHaveText('Right: 38 cells. Par is still being found');
  await expect(player.root.getByRole('progressbar')).toBeVisible();
  await workers.release();
  await expect(player.result).toHaveText('Right: 38 cells, level with par 38');

  await workers.hold();
  await player.press('Example 1', 'Undo');
  await expect(player.result).toHaveText('Right: 38 cells, level with par 38');
});

test('N: a new list starts at all of the food', async ({ page, play, host }) => {
  const food = scatter(20, 30);
  const player = await play('Slime');
  for (const replace of [() => drop(player.canvas, csv(food)), () => player.field('Food').fill(JSON.stringify(food))]) {
    await player.press('Example 7');
    await expect(count(player)).toHaveValue('11');
    await replace();
    await expect(count(player)).toHaveValue('20');
  }
  const pages = { 'a.html': article('<fairway-puzzle kind="slime"></fairway-puzzle>') };
  await page.goto(`${await host({ pages })}a.html`);
  const set = (name, value) => player.root.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(count(player)).toHaveValue('11');
  await set('food', '(0,0) (2,0)');
  await expect(new Player(page).result).toHaveText('3 cells, proven smallest');
  await set('n', '2');
  await set('food', '(9,9) (8,8) (7,7)');
  await expect(player.root.getByText('of 3')).toBeVisible();
  await expect(count(player)).toHaveValue('2');
});

test('N: a chosen number stays through edits, and all of the food follows it', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-2,-2) (-2,2) (2,-2) (2,2) (0,0)');
  await count(player).fill('4');
  for (const [x, y, n] of [
    [2, 2, '4'],
    [0, 0, '3'],
    [0, 0, '4'],
    [2, 2, '4'],
  ]) {
    await player.click(player.cell(x, y));
    await expect(count(player)).toHaveValue(n);
  }
  await player.field('Food').fill('0 0\n1 0\n2 0\n3 0\n4 0\n5 0\n6 0\n7 0');
  await count(player).fill('');
  await count(player).fill('8');
  await player.field('Food').press('Control+End');
  await player.field('Food').pressSequentially('\n8 0');
  await expect(count(player)).toHaveValue('9');
});

test('N: while the food is refused, no count is made up', async ({ page, play }) => {
  const player = await play('Slime');
  await player.press('Example 7');
  await player.field('Food').press('Control+End');
  await player.field('Food').pressSequentially('(');
  await page.reload();
  await expect(player.root.getByText('of ?')).toBeVisible();
  await expect(count(player)).toHaveValue('11');
});

test('beside a test case, Share is of that case', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('Golf');
  await player.field('Programming language').selectOption('other');
  const [keys] = (await player.root.getByRole('group', { name: 'Input' }).textContent()).split(/\s/);
  await player.press('More for this case', 'Share this case');
  await page.goto(await player.field('Link').inputValue());
  await expect(player.field('Keys')).toHaveValue(keys);
});
