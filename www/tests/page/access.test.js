// axe-core on every screen, and the settings that people with low vision use.

import axe from 'axe-core';
import { expect, test } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const MISTAKES = { Doorknob: 'Stray fire', Bingo: 'Wins late', Slime: 'A gap' };

/** Only colours differ between the themes, so the dark one is held to those rules alone. */
const RULES = { dark: { runOnly: ['cat.color'] }, light: {} };

/** A bare frame has the theme that its address names, whatever the reader's system is. */
async function audit(page, where, schemes = Object.keys(RULES)) {
  if (await page.evaluate('!window.axe')) await page.evaluate(`{ ${axe.source} }`);
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (rules) => {
      const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }, RULES[colorScheme]);
    expect.soft(found, `${where}, ${colorScheme}`).toEqual([]);
  }
}

for (const [tab, mistake] of Object.entries(MISTAKES)) {
  test(`axe finds nothing in ${tab}`, async ({ page, play, site }) => {
    const player = await play(tab);
    if (tab === 'Bingo') await player.field('Win with').selectOption('painted');
    await player.root.getByText('Explore').click();
    await audit(page, 'Our solution');
    await player.root
      .getByRole('textbox')
      .nth(tab === 'Doorknob' ? 1 : 0)
      .fill('1 (');
    await audit(page, 'an error');
    await player.press('My answer', mistake);
    await audit(page, 'My answer');
    const golfer = await Golfer.at(player);
    await golfer.expectVerdict('All 200 right');
    await audit(page, 'Golf');
    await golfer.write('c=>c.x.y // "a" 1');
    await golfer.expectVerdict('0 of 200 right');
    await audit(page, 'a crash in Golf');
    await golfer.choose('other');
    await golfer.field('Your outputs').fill('[]\n\n1');
    await audit(page, 'pasted outputs');
    const code = api.link.encode({ kind: tab.toLowerCase(), puzzle: api[tab.toLowerCase()].cases({ count: 20 })[19] });
    for (const query of [
      'mode=challenge',
      'embed&mode=view',
      'embed&layout=figure&caption=A+figure',
      'embed&layout=board',
      'embed&layout=board&mode=challenge',
    ]) {
      await page.goto(`${site}?${query}#${code}`);
      await expect(player.canvas).toBeVisible();
      if (!query.startsWith('embed')) {
        await audit(page, query);
        continue;
      }
      await audit(page, query, ['light']);
      await page.goto(`${site}?${query}&theme=dark#${code}`);
      await expect(player.canvas).toBeVisible();
      await audit(page, query, ['dark']);
    }
  });
}

test('axe finds nothing in a round', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}#round.2026-01-05`);
  await player.press('Hint', 'Hint');
  await audit(page, 'a first visit, with a hint');
  await HANDS.mouse.hidden(player, api.hidden.daily('2026-01-05').puzzle);
  await audit(page, 'par');
  await player.press('Next', 'Hint', 'Hint');
  await audit(page, 'the second hole, with a hint');
  await HANDS.mouse.doorknob(player, api.round('2026-01-05').holes[0].puzzle);
  await player.press('Next', 'Give up');
  await audit(page, 'giving up');
  await player.press('Yes, give up', 'Next', 'Give up', 'Yes, give up');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await audit(page, 'the scorecard');
  for (const address of ['?lang=uk#round.lessons', '#round.nothing']) {
    await page.goto(site + address);
    await expect(page.locator('#puzzle .banner')).toBeVisible();
    await audit(page, address);
  }
});

test('axe finds nothing in the menu, the dialogs, a link or the example article', async ({ page, play, site }) => {
  const player = await play('Slime');
  await player.field('Food').fill('(0,0)');
  await player.press('Example 2', 'More');
  await audit(page, 'the menu, and a notice');
  await page.keyboard.press('Escape');
  for (const steps of [
    ['Share'],
    ['How it works'],
    ['More', 'Embed…'],
    ['More', 'Keyboard help'],
    ['More', 'My work…'],
  ]) {
    await player.press(...steps);
    await audit(page, steps.at(-1));
    await page.keyboard.press('Escape');
  }
  for (const address of ['#07PR6CsUXxt05z', '#cut', 'example.html']) {
    await page.goto(site + address);
    await expect(page.locator('.result').first()).toBeVisible();
    await audit(page, address);
  }
});

test('in forced colours the board takes the system’s', async ({ page, play }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.expectToSee('flame');
  expect(await player.canvas.evaluate((canvas) => [...canvas.getContext('2d').getImageData(3, 3, 1, 1).data])).toEqual([
    0, 0, 0, 255,
  ]);
});

test('at 200% zoom nothing needs sideways scrolling, in either language', async ({ page, site }) => {
  for (const [width, lang] of [
    [640, 'en'],
    [320, 'uk'],
  ]) {
    await page.setViewportSize({ width, height: 400 });
    await page.goto(`${site}?lang=${lang}`);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(new Player(page).result).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test('at any width the tabs are on screen and clear of the settings, in either language', async ({ page, site }) => {
  for (const lang of ['en', 'uk']) {
    await page.goto(`${site}?lang=${lang}`);
    await expect(new Player(page).result).toBeVisible();
    for (let width = 321; width < 1100; width += 40) {
      await page.setViewportSize({ width, height: 700 });
      const tab = await page.getByRole('tab').last().boundingBox();
      const settings = await page.locator('.preferences').boundingBox();
      expect(tab.x + tab.width, `${lang} at ${width}`).toBeLessThanOrEqual(
        settings.y < tab.y + tab.height ? settings.x : width,
      );
    }
  }
});

test('a press moves for a moment, unless motion is reduced', async ({ page, play }) => {
  await page.clock.install();
  const player = await play('Doorknob');
  await page.clock.pauseAt(Date.now() + 60_000);
  const pictureAfter = (ms) => page.clock.runFor(ms).then(() => player.canvas.evaluate((canvas) => canvas.toDataURL()));
  for (const [reducedMotion, keys] of [
    ['reduce', '1'],
    ['no-preference', 'p'],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await player.field('Keys').fill(keys);
    expect((await pictureAfter(50)) === (await pictureAfter(1000))).toBe(reducedMotion === 'reduce');
  }
});
