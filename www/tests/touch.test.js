// Each puzzle with fingers alone, on a phone.

import { expect, test, touch } from './fixtures.js';
import { Player } from './player.js';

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
  await tap(page, player.key('w'));
  for (const name of ['Right', 'Right', 'Down', 'Act at the cursor']) {
    const { width, height } = await player.button(name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await player.button(name).tap();
  }
  await expect(player.field('House')).toHaveValue('\n  D\n\n');
  await player.expectToSee('flame', player.floor(1, 2));
});

test('bingo: numbers are tapped', async ({ page, site }) => {
  const player = await begin(page, site, 'Bingo');
  for (const number of [15, 16, 60, 61]) await tap(page, player.number(number));
  await expect(player.field('Calls')).toHaveValue('B15 I16 G60 O61');
  await player.expectToSee('daub', player.square(2, 0), 0.06);
});

test('slime: food is tapped, two fingers zoom, and one still scrolls the page', async ({ page, site }) => {
  const player = await begin(page, site, 'Slime');
  for (const x of [-1, 1]) await tap(page, player.cell(x, 0));
  await expect(player.result).toHaveText('3 cells, proven smallest');
  await player.expectNotToSee('slime', player.cell(3, 0));
  await touch(
    page,
    [await player.cell(-1, 0), await player.cell(-3, 0)],
    [await player.cell(1, 0), await player.cell(3, 0)],
  );
  await player.expectToSee('slime', player.cell(2.5, 0));

  const [from, scrolled] = [await player.cell(0, 3), await page.evaluate(() => scrollY)];
  await touch(page, [from, { ...from, y: from.y + 150 }]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled - 50);
  await expect(player.field('Food')).toHaveValue('[(-1,0),(1,0)]');
});
