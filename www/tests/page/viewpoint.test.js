// Links, snippets and pictures keep what their author was looking at, and say when they open only here.

import { fileURLToPath } from 'node:url';
import { article, expect, frozen, test } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { api } from '../hands.js';
import { Player } from '../player.js';

const SIGHTS = {
  'a step of the replay': {
    reach: (player) => player.field('Replay step').fill('3'),
    shows: 'Key l lights row 3, column 17',
  },
  'an outcome': {
    async reach(player) {
      await player.root.getByText('Explore').click();
      await player.root.getByLabel('Mark them').check();
      await player.press('Next outcome');
    },
    shows: 'Outcome 2 of',
  },
  'My answer, still empty': { reach: (player) => player.press('My answer'), shows: 'Light the knobs that burn' },
};

const open = (page, address) => page.goto('about:blank').then(() => page.goto(address));

for (const [name, { reach, shows }] of Object.entries(SIGHTS)) {
  test(`the link, both snippets and "Open in Fairway" keep ${name}`, async ({ page, play, host }) => {
    const player = await play('Doorknob');
    await player.press('Example 2');
    await reach(player);
    await player.press('Share');
    const link = await player.field('Link').inputValue();
    await page.keyboard.press('Escape');
    await player.press('More', 'Embed…');
    await expect(page.getByRole('dialog').getByText(shows)).toBeVisible();
    const snippets = [
      await player.field('Script snippet').inputValue(),
      await player.field('Iframe snippet').inputValue(),
    ];

    await open(page, `${await host({ pages: { 'a.html': `<!doctype html>${snippets.join('')}` } })}a.html`);
    const outward = [];
    for (const scope of [page, page.frameLocator('iframe')]) {
      await expect(scope.getByText(shows).first()).toBeVisible();
      outward.push(await scope.getByRole('link', { name: 'Open in Fairway' }).getAttribute('href'));
    }
    for (const address of [link, ...outward]) {
      await open(page, address);
      await expect(page.getByText(shows).first()).toBeVisible();
      await expect(page.getByRole('tab', { selected: true })).toHaveText('Doorknob');
    }
    await page.reload();
    await expect(page.getByText(shows).first()).toBeVisible();
    await player.field('Keys').fill('q');
    await expect(page).toHaveURL(/index\.html$/);
  });
}

test('the frozen addresses open on what they opened on', async ({ page, site }) => {
  for (const [address, shows] of Object.entries(frozen('addresses-v1'))) {
    await open(page, site + address);
    await expect(page.getByText(shows).first()).toBeVisible();
  }
});

test('a step or an outcome past the end is the last, and a challenge takes neither', async ({ page, site }) => {
  const code = api.link.encode({ kind: 'doorknob', puzzle: { keys: 'g', house: '\n\n        D   D' } });
  const player = new Player(page);
  for (const [query, shows] of [
    ['step=99999999999999999999', 'Key g lights'],
    ['outcome=99999999', 'Outcome 2 of 2'],
    ['step=-1&outcome=x&tab=<b>', 'Watch it come about'],
    ['mode=challenge&tab=solution&outcome=1', '0 lit'],
  ]) {
    await open(page, `${site}?${query}#${code}`);
    await expect(page.getByText(shows).first()).toBeVisible();
  }
  await player.expectNotToSee('flame');
});

test('a host may step through a replay by the attribute', async ({ page, host }) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="doorknob" mode="view" step="1"></fairway-puzzle>') };
  await page.goto(`${await host({ pages })}a.html`);
  const player = new Player(page);
  await expect(player.result).toHaveText('1 of 7 knobs burns');
  await player.root.evaluate((element) => element.setAttribute('step', '2'));
  await expect(player.result).toHaveText('2 of 7 knobs burn');
  await player.root.evaluate((element) => element.removeAttribute('step'));
  await expect(player.result).toHaveText('5 of 7 knobs burn');
});

test('Embed on a practice hole gives that hole, and "Open in Fairway" keeps it a challenge', async ({
  page,
  site,
  host,
}) => {
  await page.goto(`${site}#round.practice.2.77.bingo`);
  const player = new Player(page);
  await player.press('More', 'Embed…');
  const pages = { 'a.html': await player.field('Script snippet').inputValue() };
  const { puzzle } = api.bingo.hole({ level: 2, seed: 77 });
  const expectHole = async () => {
    await expect(player.result).toContainText('0 strokes');
    expect(await player.root.evaluate(({ puzzle }) => puzzle.calls)).toEqual(puzzle.calls);
  };
  await page.goto(`${await host({ pages })}a.html`);
  await expectHole();
  await page.goto(await page.getByRole('link', { name: 'Open in Fairway' }).getAttribute('href'));
  await expectHole();
});

test('Embed writes a figure with its caption as text, and its iframe names a theme', async ({ page, play, host }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const caption = `"><img src=x>${' & more'.repeat(40)}`;
  const player = await play('Slime');
  await player.press('More', 'Embed…');
  await player.field('Layout').selectOption('figure');
  await player.field('Caption').fill(caption);
  const frame = await player.field('Iframe snippet').inputValue();
  expect(frame).toContain('theme=light');
  const pages = { 'a.html': `<!doctype html>${await player.field('Script snippet').inputValue()}${frame}` };
  await page.goto(`${await host({ pages })}a.html`);
  await page.setViewportSize({ width: 240, height: 700 });
  await expect(page.locator('figcaption')).toHaveText([caption, caption]);
  await expect(page.locator('fairway-puzzle figcaption')).toHaveCSS('color', 'rgb(43, 37, 32)');
  for (const each of await page.locator('figcaption').all())
    expect(await each.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
  for (const scope of [page, page.frameLocator('iframe')]) {
    await expect(scope.locator('.frame')).toHaveCSS('color', 'rgb(43, 37, 32)');
    await expect(scope.getByRole('button')).toHaveCount(0);
  }
});

test('Share gives a picture of what its link opens, and the Markdown that links it', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.field('Replay step').fill('0');
  const picture = Object.assign(new Player(player.page), { canvas: player.root.locator('dialog canvas') });
  await player.press('Share');
  await picture.expectToSee('brass');
  await picture.expectNotToSee('flame');
  await player.press('Close');
  await player.field('Replay step').fill('3');
  await player.press('Share');
  await picture.expectToSee('flame');
  const { name, buffer } = await player.download('Save the picture');
  expect(buffer.subarray(1, 4).toString()).toBe('PNG');
  const link = await player.field('Link').inputValue();
  await expect(player.field('Markdown')).toHaveValue(`[![Doorknob, a puzzle on Fairway](${name})](${link})`);
  await player.root.getByRole('radio', { name: /challenge/ }).check();
  await picture.expectNotToSee('flame');
  await expect(player.field('Markdown')).toHaveValue(/\?mode=challenge#\w+\)$/);
});

test.describe('Share, Embed, a Golf post and the scorecard say if a link opens only on this computer', () => {
  async function expectWarnings(page, count) {
    const player = new Player(page);
    const warning = page.getByText(/only on this computer.*To publish/);
    for (const buttons of [['Share'], ['More', 'Embed…']]) {
      await player.press(...buttons);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expect(warning).toHaveCount(count);
      await page.keyboard.press('Escape');
    }
    await (await Golfer.at(player)).press('Copy as a post');
    await expect(player.field('Markdown')).toBeVisible();
    await expect(warning).toHaveCount(count);
    await page.keyboard.press('Escape');
    await page.getByRole('tab', { name: 'Round' }).click();
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(page.getByLabel('Your score', { exact: true })).toBeVisible();
    await expect(warning).toHaveCount(count);
  }

  test('on loopback', async ({ page, site }) => {
    await page.goto(site);
    await expectWarnings(page, 1);
  });

  test('from disk', async ({ page }) => {
    await page.goto(new URL('../../../dist/index.html', import.meta.url).href);
    await expectWarnings(page, 1);
  });

  test('and not at a public address', async ({ context }) => {
    // The browser is given the files itself, so nothing is sent to that name.
    const page = await context.newPage();
    await page.route('https://fairway.example/**', (route) => {
      const name = new URL(route.request().url()).pathname.slice(1) || 'index.html';
      return route.fulfill({ path: fileURLToPath(new URL(`../../../dist/${name}`, import.meta.url)) });
    });
    await page.goto('https://fairway.example/');
    await expectWarnings(page, 0);
  });
});
