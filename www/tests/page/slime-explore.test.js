// Slime's Explore: the spanning tree over the network, and the chart of cells against N.

import { scatter } from '../../bench/measure.js';
import { article, expect, PHONE, test } from '../fixtures.js';
import { api } from '../hands.js';
import { Player } from '../player.js';

const THREE = { food: '(0,0) (8,0) (4,8)', n: 3 };
const SAVING = 'The spanning tree (blue) takes 17 cells. The mould takes 13: it saves 4 by forking where marked.';
const FIVE = { food: '(0,0) (2,-1) (3,1) (0,4) (5,5)', n: 5 };

async function explore(play, puzzle) {
  const player = await play('Slime');
  await player.give(puzzle);
  await player.root.getByText('Explore').click();
  await chartOf(player).scrollIntoViewIfNeeded();
  return player;
}

const chartOf = (player) => player.root.locator('.chart svg');
const treeSwitch = (player) => player.root.getByRole('switch', { name: 'spanning tree' });

/** The rows of the table, once the chart is whole. */
async function rowsOf(player) {
  await expect(player.root.getByText('Press the chart')).toBeVisible({ timeout: 60_000 });
  const rows = player.root.getByRole('table', { name: 'Cells against N' }).getByRole('row');
  return rows.evaluateAll((rows) => rows.slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)));
}

async function pressChart(player, share) {
  const { width, height } = await chartOf(player).boundingBox();
  await chartOf(player).click({ position: { x: share * width, y: height / 2 } });
}

test('the spanning tree has both sizes, follows edits, and is left for My answer', async ({ play }) => {
  const player = await explore(play, THREE);
  await player.expectNotToSee('tree');
  await treeSwitch(player).check();
  const caption = player.root.locator('.tree-caption');
  await expect(caption).toContainText(SAVING);
  await player.expectToSee('tree');

  await player.root.getByRole('spinbutton').fill('2');
  await expect(caption).toContainText('takes 9 cells, the same as the mould. No fork saves a cell here.');
  await player.field('Food').fill('(0,0) (4,');
  await expect(caption).toHaveText('');
  await player.field('Food').fill('(0,0)');
  await expect(caption).toContainText('nothing to compare');
  await player.field('Food').fill(THREE.food);
  await caption.getByRole('button', { name: 'Close' }).click();
  await expect(player.canvas).toBeFocused();
  await expect(treeSwitch(player)).not.toBeChecked();
  await player.expectNotToSee('tree');

  await treeSwitch(player).check();
  await player.press('My answer');
  await player.expectNotToSee('tree');
});

test('a saved picture, a link, a figure and paper keep the spanning tree', async ({ page, play, host }) => {
  const player = await explore(play, THREE);
  const plain = await player.download('More', 'Save as PNG');
  await treeSwitch(player).check();
  await expect(player.root.locator('.tree-caption')).toContainText(SAVING);
  expect((await player.download('More', 'Save as PNG')).buffer).not.toEqual(plain.buffer);
  const svg = String((await player.download('More', 'Save as SVG')).buffer);
  // Two edges, the beads of each, and the key.
  expect(svg.match(/#2a56c6/g)).toHaveLength(5);
  expect(svg).toMatch(/>13<\/text>.*>17<\/text>/s);

  await page.emulateMedia({ media: 'print' });
  await expect(player.root.locator('.printed')).toContainText(SAVING);
  await page.emulateMedia({ media: 'screen' });

  await player.press('Share');
  const link = await player.field('Link').inputValue();
  await page.keyboard.press('Escape');
  await player.press('More', 'Embed…');
  expect(await player.field('Script snippet').inputValue()).toContain('overlay="tree"');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(player.root.locator('.tree-caption')).toContainText(SAVING);
  await player.expectToSee('tree');

  const tag = `<fairway-puzzle kind="slime" food="${THREE.food}" layout="figure" overlay="tree"></fairway-puzzle>`;
  await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
  const figure = new Player(page);
  await figure.expectToSee('tree');
  expect(await figure.root.locator('figure p').textContent()).toContain(SAVING);
  await page.emulateMedia({ media: 'print' });
  figure.canvas = figure.root.locator('.printed-figure canvas');
  await figure.expectToSee('tree');
});

test('a small widget keeps the tree and its N, with nothing to close it by', async ({ page, site }) => {
  await page.goto(`${site}?embed&layout=board&overlay=tree#${api.link.encode({ kind: 'slime', puzzle: THREE })}`);
  const player = new Player(page);
  await expect(player.root.getByText(SAVING)).toBeVisible();
  await expect(player.button('Close')).toBeHidden();
  await player.root.getByRole('slider').fill('2');
  await expect(player.root.getByText('No fork saves')).toBeVisible();
});

test('a challenge never shows it', async ({ page, site }) => {
  await page.goto(`${site}?mode=challenge&overlay=tree#${api.link.encode({ kind: 'slime', puzzle: THREE })}`);
  const player = new Player(page);
  await player.expectToSee('oat');
  await player.expectNotToSee('tree');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a small dish has every N, proven, and a press sets N', async ({ play }) => {
    const player = await explore(play, FIVE);
    const fewest = [1, 3, 5, 8, 11];
    expect(await rowsOf(player)).toEqual(fewest.map((cells, at) => [`${at + 1}`, `${cells}`, `${cells}`, 'yes']));
    await expect(chartOf(player).locator('circle.proven')).toHaveCount(5);

    const inset = new Player(player.page);
    inset.canvas = player.root.locator('.chart canvas');
    const whole = await inset.picture();
    await pressChart(player, 0.62);
    await expect(player.result).toHaveText('5 cells, proven smallest');
    await expect(player.root.locator('.point-caption')).toHaveText('N = 3: 5 cells, proven smallest');
    expect(await inset.picture()).not.toBe(whole);
    await player.press('Undo');
    await expect(player.root.getByRole('spinbutton')).toHaveValue('5');
  });
});

test('a large dish is sampled, and each point is what the board then finds @slow', async ({ play }) => {
  const food = scatter(200, 300);
  const player = await explore(play, { food, n: 133 });
  const rows = await rowsOf(player);
  const samples = Array.from({ length: 20 }, (_, at) => 10 * (at + 1));
  expect(rows.map(([n]) => Number(n))).toEqual([...samples, 133].sort((a, b) => a - b));

  const { cells, lowerBound } = api.slime.solve({ food, n: 100 });
  expect(rows[9]).toEqual(['100', `${cells.length}`, `${lowerBound}`, 'no']);
  await pressChart(player, 0.5);
  await expect(player.root.getByRole('spinbutton')).toHaveValue('100');
  await expect(player.button('Search longer')).toBeVisible();
  await expect(player.result).toContainText(`${cells.length.toLocaleString('en')} cells`);
});

test('an edit takes the old points away at once, and refused food has no chart', async ({ play }) => {
  const player = await explore(play, { food: scatter(300, 200), n: 300 });
  await expect(player.root.getByText(/Working out the chart: [2-9] of 20/)).toBeVisible();
  await player.field('Food').fill('(0,0) (4,0)');
  expect(await rowsOf(player)).toEqual([
    ['1', '1', '1', 'yes'],
    ['2', '5', '5', 'yes'],
  ]);
  await player.field('Food').fill('(0,0) (4,');
  await expect(chartOf(player)).toBeHidden();
});

test('an N whose network is past the limit has no point', async ({ play }) => {
  const player = await explore(play, { food: '(0,0) (2,0) (900000000,0)', n: 2 });
  expect((await rowsOf(player)).map(([n]) => n)).toEqual(['1', '2']);
  await pressChart(player, 0.97);
  await expect(player.result).toHaveText('3 cells, proven smallest');
});
