// The list of the work that is kept, and the file that carries it.

import { article, drop, expect, frozen, savedIn, test, withSaved } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const DRAFT = 'fairway.draft.doorknob';
const CALLS = api.link.encode({ kind: 'bingo', puzzle: { calls: 'B1 I16 G46 O61' } });
const rows = (player) => player.root.getByRole('dialog').getByRole('listitem');

test('work on a link is listed, opens from the list, and is deleted in two steps', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}#${CALLS}`);
  await player.field('Calls').fill('B2 <b>I16</b>');
  await page.goto('about:blank');
  await page.goto(site);
  await player.press('More', 'My work…');
  await expect(rows(player)).toHaveText([/^Bingo · from a linkB2 <b>I16<\/b>/]);
  await player.press('Open: Bingo · from a link');
  await expect(player.field('Calls')).toHaveValue('B2 <b>I16</b>');

  await player.press('More', 'My work…', 'Delete: Bingo · from a link');
  expect(Object.keys(await savedIn(page)).sort()).toEqual([`fairway.link.${CALLS}`, 'fairway.settings']);
  await player.press('Yes, delete');
  await expect(player.root.getByText('Nothing is kept yet.')).toBeVisible();
  await player.press('Close');
  await expect(player.field('Calls')).toHaveValue('B1 I16 G46 O61');
  expect(Object.keys(await savedIn(page))).toEqual(['fairway.settings']);
});

test('visits that change nothing leave no record', async ({ page, host }) => {
  const tag = '<fairway-puzzle kind="slime" date="today" mode="challenge" persist="blog"></fairway-puzzle>';
  const site = await host({ pages: { 'a.html': article(tag) } });
  for (const address of ['', `#${CALLS}`, `?mode=challenge#${CALLS}`, 'a.html']) {
    await page.goto(site + address);
    await expect(new Player(page).result).toBeVisible();
    expect(await savedIn(page), address).toEqual({});
  }
  // The round is only remembered as the place to open at.
  for (const address of ['#round', '#round.practice.1.2']) {
    await page.goto(site + address);
    await expect(new Player(page).result).toBeVisible();
    expect(Object.keys(await savedIn(page)), address).toEqual(['fairway.settings']);
  }
});

test('new work deletes none of 100 links, 100 practice holes and 500 widgets', async ({ page, host }) => {
  const keys = Array.from({ length: 500 }, (_, at) => [
    `fairway.widget.blog.code${at}.play`,
    ...(at < 100 ? [`fairway.link.code${at}`, `fairway.practice.1.${at}.slime`] : []),
  ]).flat();
  const tag = '<fairway-puzzle kind="bingo" persist="blog"></fairway-puzzle>';
  const site = await host({ pages: { 'a.html': article(tag) } });
  const player = new Player(page);
  await page.goto(`${site}icon.svg`);
  await page.evaluate((keys) => {
    for (const [usedAt, key] of keys.entries())
      localStorage.setItem(key, JSON.stringify({ version: 1, doc: { answer: 'old' }, usedAt }));
  }, keys);
  for (const address of ['a.html', `#${CALLS}`]) {
    await page.goto(site + address);
    await player.field('Calls').fill('B2');
  }
  await page.goto(`${site}#round.practice.1.999`);
  await player.press('Hint');
  const saved = await savedIn(page);
  expect(keys.filter((key) => !saved[key])).toEqual([]);
  await player.press('More', 'My work…');
  await expect(player.button('Show more (673 left)')).toBeVisible();
});

for (const [text, why, listed] of [
  ['{"version":2,"doc":{"keys":"later"}}', 'is from a newer Fairway', 'A newer Fairway wrote it.'],
  ['{"version":1,"doc":{"keys":"cut', 'is damaged', 'It is damaged.'],
]) {
  test(`a draft that ${why} is kept, and the page says why it is not shown`, async ({ page, site }) => {
    await page.goto(`${site}icon.svg`);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [DRAFT, text]);
    await page.goto(site);
    const player = new Player(page);
    await expect(player.notice).toContainText(why);
    await player.field('Keys').fill('new');
    await page.reload();
    await expect(player.field('Keys')).toHaveValue('new');
    expect((await savedIn(page))[DRAFT]).toBe(text);
    await player.press('My work');
    await expect(rows(player)).toContainText(['new', listed]);
    await player.press('View: Doorknob · draft');
    await expect(player.field('Its text')).toHaveValue(text);
  });
}

test('all my work goes to another device in one file, and what differs there is kept too', async ({
  browser,
  page,
  play,
  site,
}) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('laptop');
  await page.goto(`${site}#round.2026-01-05.doorknob`);
  await HANDS.mouse.doorknob(player, api.round('2026-01-05').holes[0].puzzle);
  const { name, buffer } = await player.download('More', 'Save all my work');
  expect(name).toMatch(/^fairway-work-\d{4}-\d\d-\d\d\.json$/);

  const phone = new Player(await browser.newPage());
  await phone.page.goto(`${site}#round.2026-01-05.doorknob`);
  await phone.press('Give up', 'Yes, give up');
  await phone.page.getByRole('tab', { name: 'Doorknob' }).click();
  await phone.field('Keys').fill('phone');
  await phone.openFile('renamed.txt', buffer);
  await expect(phone.notice).toHaveText(
    '2 pieces of work came in. Of those, 1 differed from yours: the better or later is shown, and both are kept.',
  );
  await expect(phone.field('Keys')).toHaveValue('phone');
  await phone.press('My work', 'Bring it back: Doorknob · draft · earlier version');
  await expect(phone.field('Keys')).toHaveValue('laptop');
  await phone.press('More', 'My work…');
  await expect(rows(phone).filter({ hasText: 'earlier version' })).toContainText(['phone']);
  await phone.press('Open: Doorknob · round of 2026-01-05');
  await expect(phone.result).toContainText('level with par');
  await phone.page.close();
});

test('a damaged, newer or oversized file of work is refused, and changes nothing', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('mine');
  const before = await savedIn(page);
  const file = JSON.stringify(frozen('work-v1'));
  for (const [text, why] of [
    [file.slice(0, -20), 'It is damaged or cut short'],
    [file.replace('"version":1', '"version":2'), 'A newer Fairway wrote it'],
    ['', 'It is damaged or cut short'],
  ]) {
    await player.openFile('fairway-work-2027-01-01.json', text);
    await expect(player.notice).toContainText(`was not opened. ${why}, so nothing was changed.`);
  }
  await drop(player.canvas, file, { times: Math.ceil(2 ** 25 / file.length) + 1 });
  await expect(player.notice).toContainText('It is over 32 MB');
  expect(await savedIn(page)).toEqual(before);
});

test('each piece of work-v1 opens whole', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.openFile('fairway-work.json', JSON.stringify(frozen('work-v1')));
  await expect(player.notice).toHaveText('8 pieces of work came in.');
  await page.reload();
  const open = (title) => player.press('More', 'My work…', title);
  await open('Open: Doorknob · draft');
  await expect(player.field('Keys')).toHaveValue('d');
  await player.press('Undo');
  await expect(player.field('Keys')).toHaveValue('my keys');
  await open('Open: Bingo · from a link');
  await expect(player.field('Calls')).toHaveValue('B2 I16');
  await open('Open: Slime · in the widget “my.blog”');
  await expect(player.field('Your answer')).toHaveValue('(0,0) (1,0)');
  await open('Open: Doorknob · round of 2026-01-05');
  await expect(page.locator('.scorecard tbody tr').nth(1)).toHaveText('Doorknob221');
  await open('Open: Slime · found by a longer search');
  await expect(player.result).toContainText('Right: 1,307 cells');
  await open('Open: Slime · draft');
  await expect(player.result).toHaveText('1,307 cells, within 2% of the smallest');
  await open('Open: Bingo · Golf programs');
  await new Golfer(page).expectCode('c=>0');
});

test('when storage is really full the page says so, and deleting from the list mends it', async ({ page, site }) => {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(() => {
    let food = '';
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      const longer = food + 'x'.repeat(step);
      try {
        localStorage.setItem('fairway.link.large', `{"version":1,"doc":{"food":"${longer}"}}`);
        food = longer;
      } catch {
        // A smaller step may still fit.
      }
    }
  });
  await page.goto(site);
  const player = new Player(page);
  await player.field('Keys').fill('late');
  await expect(player.notice).toHaveText('Storage is full, so this browser is not saving your work.');
  await player.press('My work');
  expect(String((await player.download('Save all my work')).buffer)).toContain('"keys": "late"');
  await player.press('Delete: from a link', 'Yes, delete', 'Close');
  await expect(player.root.getByText(/not saving/)).toHaveCount(0);
  await page.reload();
  await expect(player.field('Keys')).toHaveValue('late');
});

test('the browser is asked to keep storage once, and only when there is work in it', async ({ page, play }) => {
  await withSaved(page, { 'fairway.settings': { version: 1, theme: 'dark' } });
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const player = await play('Bingo');
  await player.press('My answer', 'Our solution');
  for (const [calls, asked] of [
    [undefined, 0],
    ['B1', 1],
    ['B2', 1],
  ]) {
    if (calls) await player.field('Calls').fill(calls);
    await savedIn(page);
    expect(await page.evaluate('window.asked')).toBe(asked);
  }
});
