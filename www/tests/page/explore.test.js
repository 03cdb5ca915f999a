// Replay, and the controls for "what if".

import { expect, test } from '../fixtures.js';

const caption = (player) => player.root.locator('.replay p');

test('doorknob: each press is replayed with its distance and its tie', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.field('Replay step').fill('0');
  await player.expectNotToSee('flame');
  await player.press('Step forward');
  await expect(caption(player)).toHaveText('Key h lights row 0, column 13: distance 3, the first of 2 that tie');
  await player.expectToSee('flame', player.floor(0, 13));
  await player.expectNotToSee('flame', player.floor(0, 0));
  await player.press('Step forward');
  await expect(player.result).toHaveText('2 of 7 knobs burn');
  await player.field('Replay step').fill('4');
  await expect(caption(player)).toContainText('Key l finds fire at row 3, column 17');
  await player.field('Keys').fill('1');
  await expect(caption(player)).toHaveText('Watch it come about');
});

test('bingo: play runs through the calls to the win, and pause holds it', async ({ page, play }) => {
  await page.clock.install();
  const player = await play('Bingo');
  await player.press('Example 1');
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press('Play');
  await page.clock.runFor(2300);
  await player.press('Pause');
  await page.clock.runFor(5000);
  await expect(caption(player)).toHaveText('Call 2: B2. B 1, I 0, N 0, G 0, O 1. Still needs I and G');
  await player.press('Play');
  await page.clock.runFor(9000);
  await expect(caption(player)).toHaveText('Call 5: I16. B 1, I 1, N 1, G 1, O 1. Bingo!');
  await expect(player.button('Play')).toBeVisible();
});

test('slime: tendrils spread from the first eaten food', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-1,0) (3,0) (-3,0)');
  await player.field('Replay step').fill('2');
  await expect(caption(player)).toHaveText('Food 2 of 3, at (-3, 0), with 5 cells so far');
  await player.expectToSee('slime', player.cell(-2, 0));
  await player.expectToSee('oat', player.cell(3, 0));
  await player.press('Step forward');
  await player.expectNotToSee('oat');
});

test('doorknob: outcomes are counted and stepped through, and keys are coloured', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.root.getByText('Explore').click();
  await expect(
    player.root.getByText('3 knobs must burn, and 3 more may. The fewest that can burn is 4, and the most 5.'),
  ).toBeVisible();
  await player.root.getByLabel('Mark them').check();
  await player.press('Previous outcome');
  await expect(player.root.locator('.stepper').getByText('Outcome 4 of 4: 4 burn')).toBeVisible();
  await player.expectToSee('flame', player.floor(3, 14));
  const plain = await player.picture();
  await player.root.getByLabel('Colour each key').check();
  expect(await player.picture()).not.toBe(plain);
});

test('bingo: odds are given in words', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('Example 1');
  await player.root.getByText('Explore').click();
  await expect(player.root.getByText('1 in 15,497 for one rival')).toBeVisible();
  await player.field('Rivals').fill('1000');
  await expect(
    player.root.locator('.explore').getByText('Against 1,000 rivals, the chance of winning alone is 93.75%.'),
  ).toBeVisible();
});

test('bingo: a chosen or painted pattern goes through solving, judging and a link', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('B1 B2 O61 O62 N31 N32 N33 N34 I16 G46');
  await player.field('Win with').selectOption('Four corners');
  await expect(player.result).toHaveText('Wins on call 4');
  await player.expectToSee('daub', player.square(4, 4));
  await player.field('Win with').selectOption('My own pattern');
  await player.press('G, middle row');
  await expect(player.result).toHaveText('Wins on call 9');
  const card = await player.field('Card').inputValue();
  await player.press('My answer');
  await player.field('Your answer').fill(card);
  await player.press('Share');
  await page.goto(await player.field('Link').inputValue());
  await expect(page.getByText('came by link')).toBeVisible();
  await expect(player.result).toContainText('Right: it wins on call 9');
  await expect(player.button('G, middle row')).toHaveAttribute('aria-pressed', 'false');
});

test('bingo prints as one clean card', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.press('Example 1');
  await page.emulateMedia({ media: 'print' });
  await expect(player.root.getByRole('row').nth(3)).toHaveText('216FREE4761');
  for (const hidden of [player.canvas, player.field('Calls'), page.getByRole('tablist')])
    await expect(hidden).toBeHidden();
});
