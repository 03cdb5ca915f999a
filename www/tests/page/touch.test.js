// Each puzzle with fingers alone, on a phone.

import { expect, test, touch } from '../fixtures.js';
import { Player } from '../player.js';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

async function begin(page, site, tab) {
  const player = new Player(page);
  await page.goto(site);
  await page.getByRole('tab', { name: tab }).tap();
  await player.button('Clear').tap();
  await player.canvas.evaluate((canvas) => canvas.scrollIntoView());
  return player;
}

async function tap(page, place) {
  const { x, y } = await place;
  await page.touchscreen.tap(x, y);
}

test('doorknob: large buttons move a cursor over the narrow columns', async ({ page, site }) => {
  const player = await begin(page, site, 'Doorknob');
  await player.press('More', 'Show arrow buttons');
  await tap(page, player.key('w'));
  await tap(page, player.floor(0, 9));
  // The cursor has followed the tap, so this takes that knob away again.
  for (const name of ['Act at the cursor', 'Left', 'Down', 'Act at the cursor']) {
    const { width, height } = await player.button(name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await player.button(name).tap();
  }
  await expect(player.field('House')).toHaveValue('\n        D\n\n');
  await player.expectToSee('flame', player.floor(1, 8));
});

test('bingo: numbers are tapped', async ({ page, site }) => {
  const player = await begin(page, site, 'Bingo');
  for (const number of [15, 16, 60, 61]) {
    if (number > 15) await tap(page, player.letter(Math.floor((number - 1) / 15)));
    await tap(page, player.number(number));
  }
  await expect(player.field('Calls')).toHaveValue('B15 I16 G60 O61');
  await player.expectToSee('daub', player.square(2, 0), 0.06);
});

test('slime: food is tapped, two fingers zoom, and one still scrolls the page', async ({ page, site }) => {
  const player = await begin(page, site, 'Slime');
  for (const x of [-1, 1]) await tap(page, player.cell(x, 0));
  await expect(player.result).toHaveText('3 cells, proven smallest');
  await player.expectNotToSee('slime', player.cell(2, 0));
  await touch(
    page,
    [await player.cell(-1, 0), await player.cell(-3, 0)],
    [await player.cell(1, 0), await player.cell(3, 0)],
  );
  await player.expectToSee('slime', player.cell(2, 0));

  const from = await player.cell(0, 3);
  const scrolled = await page.evaluate(() => scrollY);
  await touch(page, [from, { ...from, y: from.y + 150 }]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled - 50);
  await expect(player.field('Food')).toHaveValue('[(-1,0),(1,0)]');
});

test('doorknob: the pad does not act where nobody has seen the cursor', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(site);
  await player.press('More', 'Show arrow buttons');
  await player.button('Act at the cursor').tap();
  await expect(player.field('House')).toHaveValue(/^D {4}D/);
});

test('bingo: a square opens its column’s numbers, with the first calls still in sight', async ({ page, site }) => {
  const player = await begin(page, site, 'Bingo');
  await player.button('Example 1').tap();
  await player.button('My answer').tap();
  await tap(page, player.square(2, 3));
  await tap(page, player.number(47));
  await tap(page, player.square(2, 4));
  await tap(page, player.ball(0));
  await expect(player.canvas).toHaveAccessibleDescription(/middle row: empty, empty, FREE, 47, 61;/);
});

test('slime: the first stroke draws straight down, and a swipe leaves a right answer alone', async ({ page, site }) => {
  const player = await begin(page, site, 'Slime');
  await player.field('Food').fill('(0,2) (0,-2)');
  await player.button('My answer').tap();
  await touch(page, [await player.cell(0, 2), await player.cell(0, -2)]);
  await expect(player.result).toHaveText('Right: 5 cells, level with par 5');
  await touch(page, [await player.cell(-3, 0), await player.cell(-1, 0)]);
  const from = await player.cell(2, -3);
  const scrolled = await page.evaluate(() => scrollY);
  await touch(page, [from, { ...from, y: from.y - 150 }]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
  await expect(player.result).toHaveText('Right: 5 cells, level with par 5');
});

test('no field is small enough for a phone to zoom in on, and any file can be chosen', async ({ page, play }) => {
  const player = await play('Slime');
  const sizes = await page
    .locator('textarea, select, input[type=number]')
    .evaluateAll((fields) => fields.map((field) => getComputedStyle(field).fontSize));
  expect(new Set(sizes)).toEqual(new Set(['16px']));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('Open file: Food')]);
  expect(await chooser.element().evaluate((input) => [input.isConnected, input.accept])).toEqual([true, '']);
});

test('bingo: the button that finishes a card is in view with the board', async ({ page, site }) => {
  const player = await begin(page, site, 'Bingo');
  await player.button('My answer').tap();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(player.button('Fill the empty squares')).toBeInViewport({ ratio: 1 });
  await player.button('Fill the empty squares').tap();
  await expect(player.canvas).toBeFocused();
});

test('a tap outside closes the menu, even where the browser does not close popovers', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.root.locator('.menu').evaluate((menu) => menu.setAttribute('popover', 'manual'));
  const more = player.button('More');
  const item = player.button('Save as PNG');
  for (const outside of [page.getByRole('heading', { name: 'Fairway' }), player.root.locator('.goal p'), more]) {
    await more.tap();
    await expect(item).toBeVisible();
    // A second tap that came at once would be half of a double one.
    await page.waitForTimeout(550);
    await outside.tap({ position: { x: 5, y: 5 } });
    await expect(item).toBeHidden();
  }
});
