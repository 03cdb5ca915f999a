// Each puzzle with the keyboard alone.

import { expect, test } from '../fixtures.js';
import { Player } from '../player.js';

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Presses Tab until the focus is there, going round the page if need be. */
async function tabTo(page, target) {
  for (let presses = 0; presses < 90; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

/** Clears the puzzle that is so many tabs along, and goes to its board. */
async function begin(page, site, tabs) {
  const player = new Player(page);
  await page.goto(site);
  await expect(player.result).toBeVisible();
  await tabTo(page, page.getByRole('tab', { selected: true }));
  for (let tab = 0; tab < tabs; tab++) await page.keyboard.press('ArrowRight');
  await tabTo(page, player.button('Clear'));
  await page.keyboard.press('Enter');
  await tabTo(page, player.canvas);
  return player;
}

const spoken = (player) => player.root.locator('.announcer');

test('doorknob', async ({ page, site }) => {
  const player = await begin(page, site, 0);
  const first = await player.picture();
  await type(page, 'ArrowRight ArrowDown');
  expect(await player.picture()).not.toBe(first);
  await expect(spoken(player)).toHaveText('Floor, row 1, column 1');
  await type(page, 'Space');
  await expect(spoken(player)).toHaveText('Knob added. 0 of 1 knob burns');
  await type(page, 'ArrowDown ArrowDown ArrowDown Space');
  await expect(spoken(player)).toHaveText('Pressed 1. 1 of 1 knob burns');
  await expect(player.canvas).toHaveAccessibleDescription('Burning: row 1, column 1. Not burning: none.');
  await type(page, 'Tab');
  await expect(player.canvas).not.toBeFocused();
});

test('bingo', async ({ page, site }) => {
  const player = await begin(page, site, 1);
  await type(page, 'Space ArrowDown ArrowDown Space Shift+ArrowDown Space ArrowDown Space');
  await expect(player.field('Calls')).toHaveValue('B1 I16 G54 O61');
  await expect(spoken(player)).toHaveText('O61 called. Wins on call 4, middle row');
  await expect(player.canvas).toHaveAccessibleDescription(/middle row: 1, 16, FREE, 54, 61;/);

  await tabTo(page, player.button('My answer'));
  await type(page, 'Enter');
  await tabTo(page, player.canvas);
  await type(page, 'Space 2');
  await expect(spoken(player)).toContainText('2 put in the top row');
});

test('slime', async ({ page, site }) => {
  const player = await begin(page, site, 2);
  await type(page, 'Space Shift+ArrowRight Shift+ArrowRight ArrowUp Space');
  await expect(player.field('Food')).toHaveValue('[(0,0),(10,1)]');
  await expect(spoken(player)).toHaveText('Food added. 11 cells, proven smallest');
  await type(page, 'PageDown');
  await expect(spoken(player)).toHaveText('(0, 0), eaten food');
  await expect(player.canvas).toHaveAccessibleDescription(/^2 foods: \[\(0,0\),\(10,1\)\]\. A network of 11 cells/);
});

test('the menu and a dialog open, close and give the focus back', async ({ page, site }) => {
  const player = await begin(page, site, 0);
  await tabTo(page, player.button('More'));
  await type(page, 'Enter');
  await tabTo(page, player.button('Keyboard help'));
  await type(page, 'Enter');
  await expect(page.getByRole('dialog')).toContainText('Move the cursor');
  await type(page, 'Escape');
  await expect(player.button('More')).toBeFocused();
});

test('undo works on Ukrainian and French layouts', async ({ play }) => {
  const player = await play('Doorknob');
  const press = (key, code) => player.canvas.dispatchEvent('keydown', { key, code, ctrlKey: true });
  await player.press('Example 2', 'Example 1', 'Clear');
  await press('я', 'KeyZ');
  await expect(player.field('Keys')).toHaveValue('d');
  await press('w', 'KeyZ');
  await expect(player.field('Keys')).toHaveValue('d');
  await press('z', 'KeyW');
  await expect(player.field('Keys')).toHaveValue('helloworld123');
});
