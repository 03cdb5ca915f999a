// What is printed.

import { article, expect, holdWorkers, test } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { api } from '../hands.js';
import { Player } from '../player.js';

const DAY = '2026-01-09';
const FIVE_FOODS = 'kind="slime" food="(0,0) (6,0) (3,5) (0,8) (7,7)"';
const printed = (page) => page.locator('.printed');

async function sheetsOf(page, format) {
  const pdf = await page.pdf({ format, margin: { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' } });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

async function showPaper(page) {
  await page.emulateMedia({ media: 'print' });
  await expect(printed(page).first()).toBeVisible();
  await expect(page.locator('button:visible, select:visible, textarea:visible')).toHaveCount(0);
}

test('a bingo challenge prints its question, its par, its calls and an empty card', async ({ page, site }) => {
  await page.goto(`${site}?mode=challenge#${api.link.encode({ kind: 'bingo', puzzle: { calls: 'B1 I16 G46 O61' } })}`);
  await new Player(page).press('Give up', 'Yes, give up');
  await showPaper(page);
  await expect(printed(page)).toContainText('par 4Make the card that wins first on these 4 calls.');
  await expect(printed(page).locator('.calls')).toHaveText('B1 I16 G46 O61');
  await expect(printed(page).locator('table')).toHaveText('BINGOFREE');
});

test('widgets that were never in view print their finished answer and par', async ({ page, host }) => {
  const tags = ['view', 'challenge'].map((mode) => `<fairway-puzzle ${FIVE_FOODS} mode="${mode}"></fairway-puzzle>`);
  await holdWorkers(page);
  await page.addInitScript('window.held = []');
  await page.goto(
    `${await host({ pages: { 'a.html': article(`<p style="height:4000px"></p>${tags.join('')}`) } })}a.html`,
  );
  await expect(page.locator('.result')).toContainText(['16 cells', 'par …']);
  await showPaper(page);
  await expect(printed(page)).toContainText(['15 cells, proven smallest', 'par 15']);
});

test('three widgets print on one sheet with their questions, and none is split', async ({ page, host }) => {
  const tags = ['doorknob', 'bingo', 'slime'].map(
    (kind) => `<fairway-puzzle kind="${kind}" date="${DAY}" mode="challenge" style="height:680px"></fairway-puzzle>`,
  );
  await page.goto(`${await host({ pages: { 'a.html': article(tags.join('')) } })}a.html`);
  await expect(page.locator('.result')).toHaveCount(3);
  expect(await sheetsOf(page, 'A4')).toBe(1);
  await showPaper(page);
  await expect(printed(page).locator('.asked')).toContainText(['will burn?', 'wins first', 'the fewest cells']);
  for (const each of await printed(page).all()) await expect(each).toHaveCSS('break-inside', 'avoid');
});

test('a round fits on one sheet, with its answers on a second if asked', async ({ page, site }) => {
  for (const address of [`#round.${DAY}`, '?lang=uk#round.2026-01-11']) {
    await page.goto(site + address);
    await expect(new Player(page).result).toBeVisible();
    for (const sheets of [1, 2]) {
      await page.locator('[aria-labelledby=on-paper] input').setChecked(sheets === 2);
      expect([await sheetsOf(page, 'A4'), await sheetsOf(page, 'Letter')]).toEqual([sheets, sheets]);
    }
  }
  await page.goto(`${site}#round.${DAY}`);
  await showPaper(page);
  await expect(printed(page).locator('.about')).toContainText(api.round(DAY).holes.map(({ par }) => `par ${par}`));
});

test('calls with which no card can win print no par', async ({ page, play }) => {
  await (await play('Bingo')).field('Calls').fill('B1');
  await showPaper(page);
  await expect(printed(page).locator('.about')).toHaveText('Bingo');
});

test('a replay that is under way prints the finished answer', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.field('Replay step').fill('1');
  await showPaper(page);
  await expect(printed(page)).toContainText('5 of 7 knobs burn');
});

test('Golf prints the whole program', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Slime'));
  const code = `c=>0${'\n//'.repeat(99)}end`;
  await golfer.write(code);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.paper')).toHaveText(`Slime · JavaScript · 304 bytes${code}`);
  expect(await sheetsOf(page, 'A4')).toBeGreaterThan(1);
});
