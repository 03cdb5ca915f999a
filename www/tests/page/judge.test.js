// "My answer".

import { expect, test } from '../fixtures.js';

test('doorknob: a wrong answer is marked, and lighting knobs makes it right', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('My answer', 'Stray fire');
  await expect(player.result).toHaveText('Not right: 1 fault');
  await player.press('Row 0, column 19 burns, but it is not the nearest knob to any key you pressed.');
  await player.expectToSee('fault', player.floor(0, 19), 0.035);
  await player.click(player.floor(0, 19));
  await expect(player.result).toHaveText('Right: the house can end like this');
  await player.expectNotToSee('fault');
  await player.field('Lay our answer over it').check();
  await player.expectToSee('ours', player.floor(0, 0), 0.035);
});

test('choosing a fault marks its cells alone', async ({ play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('1');
  await player.field('House').fill('D         D');
  await player.press('My answer');
  await player.field('Your answer').fill('D         F');
  await player.expectToSee('fault', player.floor(0, 10), 0.035);
  await player.root.getByText('All the faults').click();
  await player.root.getByRole('button', { name: 'You pressed key 1' }).click();
  await player.expectNotToSee('fault', player.floor(0, 10), 0.035);
  await player.expectToSee('fault', player.floor(0, 0), 0.035);
});

test('bingo: a late card is explained, and a card is filled in square by square', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('My answer', 'Wins late');
  await expect(player.root.getByText('call 8 is possible with N42, N34, N40, N41')).toBeVisible();
  await player.press('Example 1');
  for (const [column, number] of [
    [0, 2],
    [1, 16],
    [3, 47],
    [4, 61],
  ]) {
    await player.click(player.square(2, column));
    await player.click(player.number(number));
  }
  await expect(player.result).toHaveText('4 of 24 squares filled');
  await player.press('What is missing?');
  await expect(player.root.getByText('20 squares are still empty.')).toBeVisible();
  await player.press('Fill the empty squares');
  await expect(player.result).toHaveText('Right: it wins on call 5, and no card wins sooner');
});

test('slime: a drawn network is judged live and set against par', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-1,0) (1,0)');
  await player.press('My answer');
  await player.drag(player.cell(-1, 0), player.cell(-1, 1), player.cell(0, 2));
  await expect(player.result).toHaveText('1 of 2 oats, 3 cells');
  await expect(player.result).toHaveAttribute('data-verdict', 'unfinished');
  await player.drag(player.cell(1, 1), player.cell(1, 0));
  await expect(player.result).toHaveText('Right: 5 cells, 2 over par 3');
  await player.click(player.cell(2, 2));
  await player.expectToSee('fault', player.cell(2, 2), 0.05);
});
