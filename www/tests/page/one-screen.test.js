// The goal, the whole board and the status are on screen together.

import { load } from '../../../dist/index.js';
import { expect, test } from '../fixtures.js';
import { Player } from '../player.js';

const api = await load();
const MISTAKES = { Doorknob: 'Missed key', Bingo: 'Wins late', Slime: 'Spare corners' };
const SCREENS = {
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 650 } },
};

async function expectOnScreen(player, ...parts) {
  await player.painted();
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [name, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    for (const lang of ['en', 'uk']) {
      test(`every screen and mode fits without scrolling, in ${lang}`, async ({ page, site }) => {
        const player = new Player(page);
        const fits = async () => {
          await expectOnScreen(player, player.root.locator('.goal'), player.canvas, player.result);
          expect(await page.evaluate(() => scrollY)).toBe(0);
        };
        for (const kind of ['doorknob', 'bingo', 'slime']) {
          const puzzle = api[kind].cases({ count: 40 }).at(-1);
          for (const mode of ['play', 'view', 'challenge']) {
            await page.goto(`${site}?lang=${lang}&mode=${mode}#${api.link.encode({ kind, puzzle })}`);
            await fits();
            // The third is Golf, which has no goal and a test of its own.
            for (const tab of (await player.root.locator('.tabs button').all()).slice(0, 2))
              await tab.click().then(fits);
          }
        }
      });
    }

    test('a fault, an outcome, a replay step and a test case change the board in view', async ({ page, play }) => {
      for (const [tab, mistake] of Object.entries(MISTAKES)) {
        const player = await play(tab);
        await player.press('My answer', mistake);
        await expectOnScreen(player, player.canvas, player.result);
        await player.press('Our solution', 'Step back');
        await expectOnScreen(player, player.canvas, player.button('Step back'));
        await player.press('Golf');
        await expect(player.result).toHaveText('All 200 right');
        await player.press('Show case 9');
        await expectOnScreen(player, player.canvas);
        await player.press('Our solution');
      }
      const player = await play('Doorknob');
      await player.root.getByText('Explore').click();
      await player.root.getByLabel('Mark them').check();
      await player.press('Next outcome');
      await expectOnScreen(player, player.canvas, player.button('Next outcome'));
      await player.press('My answer');
      await player.field('Your answer').fill('F');
      await player.root.getByText('All the faults').click();
      await player.root.locator('.faults button').last().click();
      await expectOnScreen(player, player.canvas, player.result);
      await page.evaluate(() => scrollTo(0, 0));
      await expectOnScreen(player, player.root.locator('.fault'));
    });
  });
}

test('the goal has the puzzle’s own numbers, and "How it works" is pictured', async ({ page, play }) => {
  const expected = {
    Doorknob: ['HELLOWORLD123 is typed. Which of the 7 knobs will burn?', 'along rows and columns', 'flame'],
    Bingo: ['Make the card that wins first on these 75 calls.', 'The centre is free', 'daub'],
    Slime: ['Join 4 of these 5 oats with the fewest cells.', 'The aim is the fewest cells', 'slime'],
  };
  for (const [tab, [goal, rule, thing]] of Object.entries(expected)) {
    const player = await play(tab);
    await player.press(`Example ${{ Doorknob: 2, Bingo: 1, Slime: 4 }[tab]}`, 'My answer');
    await expect(player.root.getByText(goal)).toBeVisible();
    await player.press('How it works');
    await expect(page.getByRole('dialog')).toContainText(rule);
    for (const canvas of await page.getByRole('dialog').locator('canvas').all())
      await Object.assign(new Player(page), { canvas }).expectToSee(thing);
  }
});
