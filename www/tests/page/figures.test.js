// Figures, small widgets, and the theme that follows the host's page.

import { article, expect, heard, listen, test } from '../fixtures.js';
import { Player } from '../player.js';

const KINDS = ['doorknob', 'bingo', 'slime'];
const CAPTION = 'A <b>caption</b> that is long enough to take several lines of a small box. '.repeat(3).trim();
const LIGHT = 'rgb(247, 241, 229)';
const DARK = 'rgb(17, 21, 31)';

/** Opens an article, and gives a player for each of its tags. */
async function open({ page, host }, tags, before = '') {
  const body = before + tags.map((attributes) => `<fairway-puzzle ${attributes}></fairway-puzzle>`).join('');
  await page.goto(`${await host({ pages: { 'a.html': article(body) } })}a.html`);
  const players = tags.map((_, index) => new Player(page, page.locator('fairway-puzzle').nth(index)));
  for (const player of players) await expect(player.canvas).toBeVisible();
  return players;
}

/** The board's share of the widget's height, and whether anything is outside the widget's box. */
function measure(player) {
  return player.root.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const parts = [...element.shadowRoot.querySelectorAll('.widget > *, .game > *, figcaption')];
    const spills = parts
      .filter((part) => !part.matches('.visually-hidden') && part.checkVisibility())
      .map((part) => part.getBoundingClientRect())
      .some(({ right, bottom }) => right > box.right + 1 || bottom > box.bottom + 1);
    return { share: element.shadowRoot.querySelector('[part=board]').offsetHeight / box.height, spills };
  });
}

test('a figure is its board and its caption, from 200 px up, and cannot be edited', async ({ page, host }) => {
  await listen(page);
  const sizes = ['width:340px;height:260px', 'width:200px;height:200px', 'width:900px;height:400px'];
  const tags = KINDS.flatMap((kind) =>
    sizes.map((size) => `kind="${kind}" layout="figure" caption="${CAPTION}" style="${size}"`),
  );
  for (const player of await open({ page, host }, tags)) {
    const { share, spills } = await measure(player);
    expect([share >= 0.7, spills]).toEqual([true, false]);
    await expect(player.root.getByRole('img', { name: CAPTION, exact: true })).toBeVisible();
    await expect(player.root.getByRole('figure', { name: CAPTION, exact: true })).toHaveText(CAPTION, {
      useInnerText: true,
    });
    await expect(player.root.locator('button, a, input, textarea')).toHaveCount(0);
    await player.canvas.click();
  }
  expect(await heard(page, 'edit')).toEqual([]);
});

test('a figure follows its attributes, says what is wrong, and keeps a challenge unsolved', async ({ page, host }) => {
  const dish = 'kind="slime" layout="figure" food="(0,0) (3,0)"';
  const [plain, ...unsolved] = await open({ page, host }, [dish, `${dish} mode="challenge"`, `${dish} tab="answer"`]);
  await plain.expectToSee('slime');
  for (const player of unsolved) {
    await player.expectToSee('oat');
    await player.expectNotToSee('slime');
  }
  const set = (name, value) => plain.root.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await set('food', '(0,0) (3');
  await expect(plain.root.getByRole('alert')).toContainText('line 1');
  await set('food', '(0,0) (4,0)');
  await set('layout', 'board');
  await expect(plain.result).toHaveText('5 cells, proven smallest');
  await plain.expectToSee('slime');
  await set('layout', 'figure');
  await expect(plain.result).toBeHidden();
  await plain.expectToSee('slime');
});

test('a figure is printed with its caption and nothing else', async ({ page, host }) => {
  const [player] = await open({ page, host }, ['kind="doorknob" layout="figure" step="1" caption="One press"']);
  await page.emulateMedia({ media: 'print' });
  await expect(player.root.locator('.paper')).toHaveText('One press');
  player.canvas = player.root.locator('.paper canvas');
  await player.expectToSee('flame');
});

for (const mode of ['play', 'view', 'challenge']) {
  test(`at any height the layout board keeps 40% for its board, in the mode ${mode}`, async ({ page, host }) => {
    const players = await open(
      { page, host },
      KINDS.map((kind) => `kind="${kind}" layout="board" mode="${mode}"`),
    );
    for (const width of [260, 340, 560]) {
      for (const height of [220, 260, 345, 400, 485, 560]) {
        await page.addStyleTag({ content: `fairway-puzzle { width: ${width}px; height: ${height}px }` });
        for (const [index, player] of players.entries()) {
          await player.painted();
          const { share, spills } = await measure(player);
          expect.soft([share >= 0.4, spills], `${KINDS[index]}, ${width}x${height}: ${share}`).toEqual([true, false]);
        }
      }
    }
  });
}

test('a narrow challenge keeps its board still when the first move is made', async ({ page, host }) => {
  await page.setViewportSize({ width: 1400, height: 700 });
  for (const width of [200, 240, 290, 320]) {
    const style = `float:left;width:${width}px;height:600px`;
    const tags = KINDS.map(
      (kind) => `kind="${kind}" level="4" seed="1" layout="board" mode="challenge" style="${style}"`,
    );
    for (const player of await open({ page, host }, tags)) {
      await expect(player.root.locator('.cue')).toBeVisible();
      const before = await player.canvas.boundingBox();
      await player.press('Hint');
      await expect(player.root.locator('.cue')).toBeHidden();
      expect(await player.canvas.boundingBox()).toEqual(before);
    }
    const [player] = await open({ page, host }, [`kind="slime" layout="board" tab="answer" style="${style}"`]);
    await expect(player.result).toHaveAttribute('data-verdict', 'invitation');
    const before = await player.canvas.boundingBox();
    await player.canvas.click();
    await expect(player.result).toHaveAttribute('data-verdict', 'unfinished');
    expect(await player.canvas.boundingBox()).toEqual(before);
  }
});

test('a tiny widget has its goal in its menu, and one with no set height gives up nothing', async ({ page, host }) => {
  const tag = 'kind="doorknob" layout="board" mode="challenge"';
  const [tiny, free] = await open({ page, host }, [
    `${tag} style="width:340px;height:260px"`,
    `${tag} style="width:340px"`,
  ]);
  await expect(free.root.getByText('Which of the 7 knobs')).toBeVisible();
  await tiny.press('More', 'How it works');
  await expect(page.getByRole('dialog')).toContainText('Which of the 7 knobs');
});

test('the automatic theme is the host page’s, and not the reader’s system’s', async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const [auto, dark] = await open({ page, host }, ['kind="bingo" layout="board"', 'kind="bingo" theme="dark"']);
  const corner = () => auto.canvas.evaluate((canvas) => canvas.getContext('2d').getImageData(1, 1, 1, 1).data[0]);
  for (const [scheme, paper] of [
    ['normal', LIGHT],
    ['dark', DARK],
    ['light', LIGHT],
    ['light dark', DARK],
  ]) {
    await page.addStyleTag({ content: `html { color-scheme: ${scheme} }` });
    await expect(auto.root.locator('.frame')).toHaveCSS('background-color', paper);
    await expect.poll(async () => (await corner()) > 128).toBe(paper === LIGHT);
    await expect(dark.root.locator('.frame')).toHaveCSS('background-color', DARK);
  }
});

test('a page may set its scheme by a meta tag', async ({ page, host }) => {
  const [player] = await open({ page, host }, ['kind="bingo"'], '<meta name="color-scheme" content="dark">');
  await expect(player.root.locator('.frame')).toHaveCSS('background-color', DARK);
});

for (const width of [360, 1366]) {
  test(`the sample article has three figures and a challenge at ${width} px, white and dark`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(site);
    await page.getByRole('link', { name: 'Puzzles in an article' }).click();
    await expect(page.getByRole('figure')).toHaveCount(3);
    await page.locator('.result').scrollIntoViewIfNeeded();
    await expect(page.locator('.result')).toContainText('par 15');
    await expect(page.getByRole('img', { name: 'eleven cells' })).toHaveAccessibleDescription(/of 11 cells/);
    await expect(page.getByRole('img', { name: 'Fifteen cells' })).toHaveAccessibleDescription(/of 15 cells/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    for (const paper of [LIGHT, DARK]) {
      await page.getByLabel('Dark page').setChecked(paper === DARK);
      for (const frame of await page.locator('.frame').all()) await expect(frame).toHaveCSS('background-color', paper);
    }
  });
}
