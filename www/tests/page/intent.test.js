// Input does what it looks like.

import { scatter } from '../../bench/measure.js';
import { article, expect, holdWorkers, PHONE, test, timedTouch, touch } from '../fixtures.js';
import { Player } from '../player.js';

async function emptyCard(play) {
  const player = await play('Bingo');
  await player.press('Example 1', 'My answer');
  return player;
}

/** A card with empty squares is no answer yet, so this reads the board's description. */
function expectRow(player, row) {
  return expect(player.canvas).toHaveAccessibleDescription(new RegExp(`${row}[;.]`));
}

test('bingo: typing replaces a number, and one from another column is refused', async ({ page, play }) => {
  const player = await emptyCard(play);
  for (const [digits, held] of [
    ['1', 1],
    ['2', 2],
    ['12', 12],
    ['16', 12],
  ]) {
    await player.click(player.square(1, 1));
    await player.click(player.square(0, 0));
    await page.keyboard.type(digits);
    await expectRow(player, `top row: ${held}, empty, empty, empty, empty`);
  }
  await expect(player.notice).toHaveText('16 cannot stand under B, which holds 1 to 15');
});

test('bingo: the cursor starts on the card, and stays on it', async ({ page, play }) => {
  const player = await emptyCard(play);
  await page.keyboard.press('Shift');
  await player.canvas.focus();
  for (const key of ['7', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowUp', '2', '0']) await page.keyboard.press(key);
  await expectRow(player, 'top row: 7, 20, empty, empty, empty');
});

test('bingo: a double click places a number once', async ({ page, play }) => {
  const player = await emptyCard(play);
  const { x, y } = await player.number(7);
  await page.mouse.dblclick(x, y);
  await expect(player.result).toContainText('1 of 24 squares');
});

test('doorknob: a space in typed words does not act on the house', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('Clear');
  await player.click(player.floor(1, 4));
  await page.keyboard.type(' ');
  await page.keyboard.type('hello world');
  await expect(player.field('Keys')).toHaveValue('helloworld');
  await expect(player.result).toHaveText('1 of 1 knob burns');
});

test('the first press of "1 of 2 ›" shows the second fault', async ({ play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('1');
  await player.field('House').fill('D   D   D');
  await player.press('My answer');
  await player.field('Your answer').fill('F   F   F');
  const fault = player.root.locator('button.fault');
  await expect(fault).toContainText(/column 4.*1 of 2 ›/);
  await fault.click();
  await expect(fault).toContainText(/column 8.*2 of 2 ›/);
});

test('Stop holds still as the status changes, and a double click stops the search', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await workers.hold();
  await player.give({ food: scatter(300, 200) });
  await expect(player.result).toContainText('best found');
  const place = await player.button('Stop').boundingBox();
  await workers.release();
  await player.press('Search longer');
  await expect(player.result).toContainText('of the smallest');
  expect(await player.button('Stop').boundingBox()).toEqual(place);
  await page.mouse.move(0, 0);
  await player.button('Stop').dblclick();
  await expect(player.button('Search longer')).toBeVisible();
  await expect(player.root.getByRole('progressbar')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('bingo: a square, its letter and a number fill that square', async ({ page, play }) => {
    const player = await emptyCard(play);
    await player.canvas.scrollIntoViewIfNeeded();
    for (const place of [() => player.square(3, 1), () => player.letter(1), () => player.number(20)]) {
      const { x, y } = await place();
      await page.touchscreen.tap(x, y);
    }
    await expectRow(player, 'fourth row: empty, 20, empty, empty, empty');
  });

  test('bingo: the card comes into sight after a pattern is chosen, or calls are pasted', async ({ page, play }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const player = await play('Bingo');
    const scrollAway = () => player.field('Calls').evaluate((box) => box.scrollIntoView());
    await scrollAway();
    await player.field('Win with').selectOption('corners');
    await expect(player.canvas).toBeInViewport({ ratio: 0.99 });
    await scrollAway();
    await page.evaluate(() => navigator.clipboard.writeText('B1 B2 O61 O62'));
    await player.field('Calls').press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
    await expect(player.result).toContainText('Wins on call 4');
    await expect(player.canvas).toBeInViewport({ ratio: 0.99 });
  });

  test('a widget takes an article’s swipe only once the reader has tapped its board', async ({ page, host }) => {
    const tag = '<fairway-puzzle kind="slime" food="(0,2) (0,-2)" mode="challenge" layout="board"></fairway-puzzle>';
    const body = `<meta name="viewport" content="width=device-width">${tag}<p style="height:3000px">`;
    await page.goto(`${await host({ pages: { 'a.html': article(body) } })}a.html`);
    const player = new Player(page);
    const swipeUp = async () => touch(page, [await player.cell(0, -2), await player.cell(0, 2)]);
    await expect(player.root.getByText('Tap to start drawing')).toBeVisible();
    await swipeUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(player.result).toContainText('0 cells');
    await page.evaluate(() => scrollTo(0, 0));
    const rest = await player.cell(0, -2);
    await timedTouch(page, [
      ['touchStart', 0, rest],
      ...[16, 40, 80, 80].map((by, at) => ['touchMove', 400 + 50 * at, { x: rest.x + by, y: rest.y - by }]),
      ['touchEnd', 900],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await expect(player.result).toContainText('0 cells');
    await page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await player.cell(0, 0);
    await page.touchscreen.tap(x, y);
    await expect(player.result).toContainText('1 cell');
    await swipeUp();
    await expect(player.result).toContainText('Right: 5 cells');
  });

  test('slime: a pinch whose first finger moves before the second lands draws nothing', async ({ page, play }) => {
    const player = await play('Slime');
    await player.field('Food').fill('(0,2) (0,-2)');
    await player.press('My answer');
    await player.canvas.scrollIntoViewIfNeeded();
    const plain = await player.picture();
    const [start, moved, wide, other] = await Promise.all([-1, -2, -4, 1].map((x) => player.cell(x, 0)));
    await timedTouch(page, [
      ['touchStart', 0, start],
      ['touchMove', 20, moved],
      ['touchStart', 50, moved, other],
      ['touchMove', 300, wide, other],
      ['touchEnd', 400],
    ]);
    await expect.poll(() => player.picture()).not.toBe(plain);
    await expect(player.field('Your answer')).toHaveValue('');
  });

  test('a pinch on the house zooms the page', async ({ page, play }) => {
    const player = await play('Doorknob');
    const [left, near, far, right] = await Promise.all([2, 8, 11, 17].map((column) => player.floor(1, column)));
    await touch(page, [near, left], [far, right]);
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  });

  test('slime opens with cells that a finger can hit', async ({ page, play }) => {
    const player = await play('Slime');
    const { x, y, width, height } = await player.canvas.boundingBox();
    const columns = [];
    for (const across of [-100, 100]) {
      await page.mouse.move(x + width / 2 + across, y + height / 2);
      await player.painted();
      columns.push(Number((await player.root.locator('.readout').textContent()).match(/-?\d+/)[0]));
    }
    expect(200 / (columns[1] - columns[0])).toBeGreaterThan(28);
  });

  test('a double tap on the scorecard’s Share opens it', async ({ page, site }) => {
    await page.goto(`${site}#round`);
    const share = page.locator('.scorecard').getByRole('button', { name: 'Share' });
    for (const _ of [1, 2]) await share.tap();
    await expect(page.getByLabel('Your score', { exact: true })).toBeVisible();
  });
});
