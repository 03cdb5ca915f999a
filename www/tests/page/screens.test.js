// Pixel ratios, moved and scaled layouts, pens, phones and themes.

import { expect, test, touch } from '../fixtures.js';

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the canvas matches the screen, and clicks land after a shift and under scaling', async ({ page, play }) => {
      const player = await play('Doorknob');
      await player.press('Clear');
      const styles = ['', 'margin: 57px 0 0 91px', 'transform: scale(0.6) translate(40px, 30px)'];
      for (const [row, style] of styles.entries()) {
        await page.locator('main').evaluate((main, style) => main.setAttribute('style', style), style);
        await player.click(player.floor(row, 19));
        await player.expectToSee('brass', player.floor(row, 19));
        const pixels = await player.canvas.evaluate((canvas) => canvas.width);
        expect(Math.abs(pixels - (await player.canvas.boundingBox()).width * deviceScaleFactor)).toBeLessThan(1);
      }
      await expect(player.field('House')).toHaveValue(`${' '.repeat(19)}D\n`.repeat(3));
    });
  });
}

test('a pen paints', async ({ context, page, play }) => {
  const player = await play('Doorknob');
  await player.press('Clear');
  const tablet = await context.newCDPSession(page);
  for (const [type, column] of [
    ['mousePressed', 0],
    ['mouseMoved', 3],
    ['mouseReleased', 3],
  ]) {
    const pen = { type, pointerType: 'pen', button: 'left', buttons: 1, clickCount: 1 };
    await tablet.send('Input.dispatchMouseEvent', { ...pen, ...(await player.floor(0, column)) });
  }
  await expect(player.field('House')).toHaveValue('DDDD\n\n\n');
});

test('the canvas follows the system theme and the switch', async ({ page, play }) => {
  const player = await play('Bingo');
  const corner = () => player.canvas.evaluate((canvas) => canvas.getContext('2d').getImageData(3, 3, 1, 1).data[0]);
  await expect.poll(corner).toBeGreaterThan(240);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(corner).toBeLessThan(50);
  await page.getByLabel('Theme').selectOption('light');
  await expect.poll(corner).toBeGreaterThan(240);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('nothing is wider than the screen', async ({ page, play }) => {
    for (const tab of ['Doorknob', 'Bingo', 'Slime']) {
      const player = await play(tab);
      for (const screen of ['My answer', 'Golf', 'Our solution']) {
        await player.press(screen);
        await expect(player.canvas).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    }
  });

  test('a finger paints sideways and scrolls up and down', async ({ page, play }) => {
    const player = await play('Doorknob');
    await player.field('House').fill('');
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [await player.floor(0, 2), await player.floor(0, 6)]);
    await expect(player.field('House')).toHaveValue('  DDDDD\n\n\n');
    const from = await player.floor(3, 10);
    await touch(page, [from, { ...from, y: from.y - 150 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(player.field('House')).toHaveValue('  DDDDD\n\n\n');
  });
});
