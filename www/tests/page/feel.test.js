// How the boards and the controls answer a hand that is not exact.

import { scatter } from '../../bench/measure.js';
import { drop, expect, test } from '../fixtures.js';

const answerOf = (player) => player.root.evaluate((element) => element.answer);

test('slime: a drag from a drawn cell grows a branch, and a tap erases', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-2,-2) (2,-2) (0,2)');
  await player.press('My answer');
  await player.drag(player.cell(-2, -2), player.cell(2, -2));
  await player.drag(player.cell(0, -2), player.cell(0, 2));
  await expect(player.field('Your answer')).toHaveValue(
    '[(-2,-2),(-1,-2),(0,-2),(1,-2),(2,-2),(0,-1),(0,0),(0,1),(0,2)]',
  );
  await player.click(player.cell(0, -2));
  await expect(player.result).toContainText('Right: 8 cells');
});

test('slime: a straight drag at any slope draws no spare cell', async ({ page, play }) => {
  const player = await play('Slime');
  await player.press('My answer');
  for (const [x, y] of [
    [2, 1],
    [1, 2],
    [2, -1],
    [3, 1],
    [3, 2],
    [1, -3],
  ]) {
    await player.field('Food').fill(`(${-x},${-y}) (${x},${y})`);
    await player.field('Your answer').fill('');
    const from = await player.cell(-x, -y);
    const to = await player.cell(x, y);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 30 });
    await page.mouse.up();
    await expect(player.result).toContainText(`Right: ${2 * Math.max(x, Math.abs(y)) + 1} cells`);
  }
});

test('slime: a drag cuts its own corners, but not food or earlier work', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-2,-2) (2,2) (-2,2) (2,-2)');
  await player.press('My answer');
  const draw = (...cells) => player.drag(...cells.map((cell) => player.cell(...cell)));
  await draw([-2, -2], [-1, -2], [-1, -1]);
  await expect(player.field('Your answer')).toHaveValue('[(-2,-2),(-1,-1)]');
  await player.field('Your answer').fill('(0,0)');
  await draw([-1, 0], [0, 0], [0, 1]);
  await draw([1, -2], [2, -2], [2, -1]);
  await expect(player.field('Your answer')).toHaveValue('[(0,0),(-1,0),(0,1),(1,-2),(2,-2),(2,-1)]');
});

test('slime: a stroke leaves no gap, however far the view is zoomed out', async ({ page, play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(-900,0) (900,0)');
  await player.press('My answer');
  const { x, y } = await player.canvas.boundingBox();
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 137, { steps: 3 });
  await page.mouse.up();
  await expect(player.result).toHaveText(/^0 of 2 oats, \d{3} cells$/);
});

test('slime: nothing covers the dish, and Undo brings the view back to the food', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(0,0)');
  const fitted = await player.picture();
  for (let pans = 0; pans < 2; pans++) await player.drag(player.cell(-4, 2), player.cell(4, 2));
  const dish = await player.canvas.boundingBox();
  const zoom = await player.button('Zoom in').boundingBox();
  expect(zoom.y).toBeGreaterThan(dish.y + dish.height);
  await player.click(player.cell(0, 0));
  await player.press('Undo');
  expect(await player.picture()).toBe(fitted);
});

test('slime: a small replay is over in a few seconds', async ({ page, play }) => {
  await page.clock.install();
  const player = await play('Slime');
  await player.press('Example 7');
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press('Play');
  await page.clock.runFor(4000);
  await expect(player.root.locator('.replay p')).toContainText('Food 11 of 11');
});

test('doorknob: typing on the board presses keys, and a click that slips still counts', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('');
  await player.canvas.focus();
  for (const key of ['h', 'I', '0', 'x', 'Backspace']) await page.keyboard.press(key);
  await expect(player.field('Keys')).toHaveValue('hi0');
  const from = await player.key('q');
  await player.drag(from, { x: from.x + 6, y: from.y });
  await expect(player.field('Keys')).toHaveValue('hi0q');
});

test('bingo: a double click takes one call', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('B1 B2 B3');
  const { x, y } = await player.ball(0);
  await page.mouse.dblclick(x, y);
  await expect(player.field('Calls')).toHaveValue('B2 B3');
});

test('bingo: a full column says so, and a picked square goes with its puzzle', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('My answer');
  for (const number of [1, 2, 3, 4, 5, 6]) await player.click(player.number(number));
  await expect(player.notice).toContainText('That column is full');
  await player.click(player.square(4, 4));
  await player.press('Example 2');
  await player.click(player.number(16));
  expect((await answerOf(player))[0][1]).toBe(16);
});

test('bingo prints black on white in the dark theme', async ({ page, play }) => {
  const player = await play('Bingo');
  await page.getByLabel('Theme').selectOption('dark');
  await page.emulateMedia({ media: 'print' });
  await expect(player.root.getByRole('table')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(player.root.locator('.frame')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

test('a first good move is not called wrong, but a bad one is', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.press('My answer');
  await player.click(player.floor(0, 0));
  await expect(player.result).toHaveText('1 knob lit so far');
  await player.expectNotToSee('fault');
  await player.click(player.floor(0, 19));
  await expect(player.result).toContainText('Not right');
});

test('Ctrl+Z works with the focus anywhere on the page, and Alt+Left is the browser’s', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.press('Example 1');
  await player.press('Clear');
  const tab = page.getByRole('tab', { selected: true });
  await tab.press('Control+z');
  await expect(player.field('Calls')).toHaveValue(/^O61 B2/);
  const isLeftAlone = (element) =>
    element.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowLeft', altKey: true, bubbles: true, cancelable: true }),
    );
  expect([await tab.evaluate(isLeftAlone), await player.canvas.evaluate(isLeftAlone)]).toEqual([true, true]);
});

test('an error deep in a long file is brought into view', async ({ play }) => {
  const player = await play('Slime');
  const box = player.field('Food');
  for (const rows of [1000, 20_000]) {
    const lines = scatter(rows, 900)
      .map(String)
      .with(rows - 100, '7,oops');
    await drop(box, `x,y\n${lines.join('\n')}`);
    await expect(player.notice).toContainText(`line ${rows - 98},`);
    await player.press('Open anyway');
    await expect(box).toHaveAccessibleDescription(new RegExp(`line ${rows - 98},`));
    const linesInSight = () =>
      box.evaluate(({ value, scrollTop, scrollHeight, clientHeight }) => {
        const all = value.split('\n');
        return all.slice(...[scrollTop, scrollTop + clientHeight].map((y) => (all.length * y) / scrollHeight));
      });
    await expect.poll(linesInSight).toContain('7,oops');
    await player.root.locator('.quote').click();
    expect(
      await box.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
    ).toBe('oops');
  }
  await expect(player.root.getByText('Only the part around the error is shown')).toBeVisible();
});

test('a result that is cut short says so', async ({ play }) => {
  const player = await play('Slime');
  const note = player.root.getByText('Only the start is shown');
  await expect(note).toBeHidden();
  await player.field('Food').fill('(0,0) (500,0)');
  await expect(note).toBeVisible();
});

test.describe('on a short screen', () => {
  test.use({ viewport: { width: 420, height: 440 } });

  test('a dialog closes on its backdrop, but not on its scrollbar', async ({ page, play }) => {
    const player = await play('Slime');
    const dialog = page.getByRole('dialog');
    await player.press('How it works');
    // Headless browsers hide scrollbars. A press on one has the dialog as its target, as this does.
    const { x, y, width } = await dialog.boundingBox();
    await dialog.dispatchEvent('pointerdown', { clientX: x + width - 5, clientY: y + 100 });
    await expect(dialog).toBeVisible();
    await page.mouse.click(2, 2);
    await expect(dialog).toBeHidden();
  });

  test('the menu stays on screen, and by its button as the page scrolls', async ({ page, play }) => {
    const player = await play('Slime');
    await player.press('More');
    const menu = player.root.getByRole('group', { name: 'More' });
    for (const scrolled of [0, 40, 330]) {
      await page.evaluate((top) => scrollTo(0, top), scrolled);
      await player.painted();
      await expect(menu).toBeInViewport({ ratio: 1 });
      const list = await menu.boundingBox();
      const button = await player.button('More').boundingBox();
      expect(
        Math.min(Math.abs(list.y - button.y - button.height), Math.abs(button.y - list.y - list.height)),
      ).toBeLessThan(6);
    }
  });
});

test('bingo: a number is typed into the picked square', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.press('My answer');
  await player.click(player.square(0, 4));
  for (const [typed, number] of [
    ['61', 61],
    ['70', 70],
  ]) {
    await page.keyboard.type(typed);
    expect((await answerOf(player))[0]).toEqual([0, 0, 0, 0, number]);
  }
  await page.keyboard.press('Backspace');
  expect((await answerOf(player))[0]).toEqual([0, 0, 0, 0, 0]);
});
