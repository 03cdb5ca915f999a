// Each puzzle by typing and by pointer, checked in the text and on the canvas.

import { expect, test } from '../fixtures.js';

test('doorknob: solves an example, and follows the keys that are typed or clicked', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await expect(player.result).toHaveText('5 of 7 knobs burn');
  await player.field('Keys').fill('');
  await player.expectNotToSee('flame');
  await player.field('Keys').pressSequentially('1');
  await player.expectToSee('flame', player.floor(0, 0));
  await player.click(player.key('p'));
  await expect(player.field('Keys')).toHaveValue('1p');
  await player.expectToSee('flame', player.floor(0, 19));
  await expect(player.field('Final house')).toHaveValue(/^F {4}D {7}D {5}F\n {4}D {15}\n/);
});

test('doorknob: a drag paints or erases, and is one step to undo', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('Clear');
  await player.drag(player.floor(1, 2), player.floor(1, 7));
  await expect(player.field('House')).toHaveValue('\n  DDDDDD\n\n');
  await player.expectToSee('brass', player.floor(1, 5));
  await player.drag(player.floor(1, 4), player.floor(1, 12));
  await expect(player.field('House')).toHaveValue('\n  DD\n\n');
  await player.expectNotToSee('brass', player.floor(1, 5));
  await page.keyboard.press('Control+z');
  await expect(player.field('House')).toHaveValue('\n  DDDDDD\n\n');
  await player.press('Undo');
  await expect(player.field('House')).toHaveValue('');
  await player.press('Redo');
  await player.expectToSee('brass', player.floor(1, 5));
});

test('bingo: calls are typed, clicked, removed and shuffled', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('Example 1');
  await expect(player.result).toHaveText('Wins on call 5, middle row');
  await player.field('Calls').fill('n31, n32, n33');
  await expect(player.result).toHaveText('No card can win yet');
  await expect(player.root.getByText('still needs N.')).toBeVisible();
  await player.click(player.number(45));
  await expect(player.field('Calls')).toHaveValue('N31 N32 N33 N45');
  await expect(player.result).toHaveText('Wins on call 4, column N');
  await player.expectToSee('daub', player.square(4, 2));
  await player.expectNotToSee('daub', player.square(2, 0));
  await player.click(player.ball(1));
  await expect(player.field('Calls')).toHaveValue('N31 N33 N45');
  await player.press('Shuffle');
  expect(new Set((await player.field('Calls').inputValue()).split(' ')).size).toBe(75);
});

test('slime: food is clicked and typed, with y up, and N is set both ways', async ({ play }) => {
  const player = await play('Slime');
  await player.press('Clear');
  for (const [x, y] of [
    [-3, 2],
    [1, 2],
    [3, -3],
  ])
    await player.click(player.cell(x, y));
  await expect(player.field('Food')).toHaveValue('[(-3,2),(1,2),(3,-3)]');
  await player.root.getByRole('spinbutton').fill('2');
  await expect(player.result).toHaveText('5 cells, proven smallest');
  await player.expectToSee('slime', player.cell(-1, 2));
  await player.expectToSee('oat', player.cell(3, -3));
  await player.root.getByRole('slider', { name: 'N,' }).fill('3');
  await player.expectNotToSee('oat');
  await player.click(player.cell(1, 2));
  await expect(player.field('Food')).toHaveValue('[(-3,2),(3,-3)]');
  await player.field('Food').fill('-1 -1\n1 1');
  await expect(player.field('Network')).toHaveValue('[(-1,-1),(0,0),(1,1)]');
});

test('slime: N gives way when less food is typed, but too large an N is an error', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(0,0) (2,0)');
  await expect(player.root.getByRole('spinbutton')).toHaveValue('2');
  await player.root.getByRole('spinbutton').fill('3');
  await expect(player.root.getByText('N must be a whole number from 0 to 2')).toBeVisible();
});

test('slime: pans, zooms and fits', async ({ page, play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(0,0)');
  const fitted = await player.picture();
  await player.drag(player.cell(1, 1), player.cell(3, 2));
  await player.expectToSee('slime', player.cell(2, 1));
  await expect(player.field('Food')).toHaveValue('(0,0)');
  await page.mouse.wheel(0, -100);
  await player.press('Zoom in', 'Zoom in');
  await player.expectNotToSee('slime', player.cell(2, 1));
  await player.press('Fit to view');
  expect(await player.picture()).toBe(fitted);
});

test('half-typed text keeps the last good board, dimmed, with the error by its field', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-1,0) (1,0)');
  await player.field('Food').pressSequentially(' (2,');
  await expect(player.field('Food')).toHaveAccessibleDescription(/This \( is never closed \(food, line 1, column 14\)/);
  await expect(player.canvas).toHaveCSS('opacity', '0.4');
  await player.expectToSee('slime', player.cell(0, 0));
  await player.click(player.cell(3, 3));
  await expect(player.field('Food')).toHaveValue('(-1,0) (1,0) (2,');
  expect(await player.field('Food').evaluate((box) => [box.selectionStart, box.selectionEnd])).toEqual([13, 14]);
});

test('every worked example is one click away, and Random makes a new puzzle', async ({ page, play }) => {
  const player = await play('Slime');
  const results = [];
  for (let example = 1; example <= 5; example++) {
    await player.press(`Example ${example}`);
    await expect(player.button(`Example ${example}`)).toHaveAttribute('aria-current', 'true');
    results.push(Number.parseInt(await player.result.textContent(), 10));
  }
  expect(results.slice(0, 3)).toEqual([0, 1, 4]);
  await page.getByRole('tab', { name: 'Doorknob' }).click();
  await player.press('Random');
  await expect(player.field('Keys')).not.toHaveValue('helloworld123');
  await player.expectToSee('flame');
});

test('the result can be copied', async ({ context, page, play }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = await play('Bingo');
  await player.press('Example 1');
  await player.press('Copy: Card');
  await expect(player.root.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(' 2 16  0 47 61');
});
