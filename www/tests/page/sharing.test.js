// Links, files and exports.

import { load } from '../../../dist/index.js';
import { scatter } from '../../bench/measure.js';
import { expect, frozen, test } from '../fixtures.js';
import { Player } from '../player.js';

const { link, slime } = await load();
const PUZZLE = {
  food: [
    [-1, 0],
    [1, 0],
  ],
  n: 2,
};
const CODE = link.encode({ kind: 'slime', puzzle: PUZZLE });

test('every code of format 1 opens whole', () => {
  for (const { code, holds } of frozen('links-v1')) expect(link.decode(code)).toStrictEqual(holds);
});

test('Share gives the puzzle, my answer or a challenge', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('My answer', 'Stray fire', 'Share');
  const links = [];
  for (const choice of [/^The puzzle$/, /my answer/, /challenge/]) {
    await player.root.getByRole('radio', { name: choice }).check();
    links.push(await player.field('Link').inputValue());
  }
  const open = (address) => page.goto('about:blank').then(() => page.goto(address));
  await open(links[0]);
  await expect(player.field('Your answer')).toHaveValue('');
  await player.press('Our solution');
  await expect(player.result).toHaveText('5 of 7 knobs burn');
  await open(links[1]);
  await expect(player.result).toHaveText('Not right: 1 fault');
  await open(links[2]);
  await expect(player.field('Keys')).not.toBeEditable();
  await player.expectToSee('brass');
  await player.expectNotToSee('flame');
});

test('a link survives punctuation and tracking parameters', async ({ page, site }) => {
  for (const address of [`#${CODE}.`, `#${CODE}).`, `?fbclid=x#${CODE}`, `index.html#${CODE}?utm_source=chat`]) {
    await page.goto('about:blank');
    await page.goto(site + address);
    await expect(new Player(page).field('Food')).toHaveValue('[(-1,0),(1,0)]');
  }
});

test('a cut link says that it is damaged, and a newer one that it is newer', async ({ page, site }) => {
  await page.goto(`${site}#${CODE.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  // Version 2 with an empty payload and a good checksum.
  await page.goto(`${site}#0ATVfgv`);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await page.goto(`${site}?embed#${CODE.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(page.locator('fairway-puzzle')).toHaveCount(0);
});

test('a long link warns, and its file opens again', async ({ page, play }, testInfo) => {
  const player = await play('Slime');
  const puzzle = { food: scatter(500, 900), n: 2 };
  await player.give(puzzle);
  await player.press('Share');
  await expect(player.root.getByText('some programs cut them after 2,000')).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), player.press('Save as a file')]);
  await file.saveAs(testInfo.outputPath(file.suggestedFilename()));
  await player.press('Close', 'Clear');
  await page.getByRole('tab', { name: 'Bingo' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('More', 'Open a file…')]);
  await chooser.setFiles(testInfo.outputPath('slime.fairway'));
  await expect.poll(() => player.root.evaluate((element) => element.puzzle)).toEqual(puzzle);
});

test('each board is saved as PNG, SVG and text', async ({ page, play }) => {
  for (const [tab, output] of [
    ['Doorknob', 'Final house'],
    ['Bingo', 'Card'],
    ['Slime', 'Network'],
  ]) {
    const player = await play(tab);
    if (tab === 'Slime') await expect(player.result).toContainText('proven');
    const saved = async (format) => (await player.download('More', `Save as ${format}`)).buffer;
    expect((await saved('PNG')).readUInt32BE(16)).toBeCloseTo(2 * (await player.canvas.boundingBox()).width, -1);
    expect(String(await saved('text'))).toContain(`[solution]\n${await player.field(output).inputValue()}\n`);
    const svg = String(await saved('SVG'));
    const parsed = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('parsererror').length,
      svg,
    );
    expect([parsed, svg.includes('<path')]).toEqual([0, true]);
    if (tab === 'Slime') expect(svg).toBe(slime.svg(await player.root.evaluate((element) => element.puzzle)));
  }
});

test('where the clipboard is blocked, Copy selects the text and claims nothing', async ({ page, play }) => {
  await page.addInitScript(() =>
    Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error('blocked')) }),
  );
  const player = await play('Bingo');
  await player.press('Copy: Card');
  await expect(player.root.getByText('The browser would not copy')).toBeVisible();
  await expect(player.root.getByText('Copied.')).toHaveCount(0);
  expect(await player.field('Card').evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(74);
});
