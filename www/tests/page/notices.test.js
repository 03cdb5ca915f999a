// Notices are in view wherever the trouble is met, and move no board.

import { article, drop, expect, PHONE, test, withSaved } from '../fixtures.js';
import { api } from '../hands.js';
import { Player } from '../player.js';

const CODE = api.link.encode({ kind: 'slime', puzzle: { food: '(-1,0) (1,0)', n: 2 } });
const WIDGET = `<fairway-puzzle code="${CODE}" mode="challenge" layout="board" persist="blog"></fairway-puzzle>`;

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('no', 'QuotaExceededError');
  };
}

async function expectInView(player, text) {
  await expect(player.notice).toContainText(text);
  await expect(player.notice).toBeInViewport({ ratio: 1 });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [where, address] of Object.entries({ page: '', round: '#round', widget: 'a.html' })) {
    test(`in the ${where}, a damaged file and full storage are told of in view`, async ({ page, host }) => {
      // Else the round would save itself as the place to open at, and tell of the failure before any work is done.
      if (where === 'round') await withSaved(page, { 'fairway.settings': { version: 1, round: 'yes' } });
      await page.addInitScript(fillStorage);
      await page.goto((await host({ pages: { 'a.html': article(WIDGET) } })) + address);
      const player = new Player(page);
      await player.painted();
      const place = await player.canvas.boundingBox();
      await drop(player.canvas, CODE.slice(0, -2), { name: 'cut.fairway' });
      await expectInView(player, 'cut.fairway was not opened.');
      if (where === 'page') await player.click(player.key('q'));
      else await player.press('Hint');
      await expectInView(player, 'Storage is full');
      expect(await player.canvas.boundingBox()).toEqual(place);

      await player.press('Close this notice', 'not saving');
      await expect(player.button('Save all my work')).toBeInViewport();
    });
  }

  test('earlier work on a link is told of in view', async ({ page, site }) => {
    const player = new Player(page);
    await page.goto(`${site}#${CODE}`);
    await player.field('Food').fill('(5,5)');
    await page.goto('about:blank');
    await page.goto(`${site}#${CODE}`);
    await expectInView(player, 'Your earlier work on it is back.');
  });

  test('a notice comes along to the fields, far below the status', async ({ play }) => {
    const player = await play('Slime');
    await player.field('Network').evaluate((box) => box.scrollIntoView());
    await drop(player.field('Food'), '(1,', { name: 'cut.txt' });
    await expectInView(player, 'cut.txt was not opened.');
  });
});

test('work that is replaced is not said to be kept while nothing is saved', async ({ page, play }) => {
  await page.addInitScript(fillStorage);
  const player = await play('Doorknob');
  await player.field('Keys').fill('mine');
  await expect(player.notice).toContainText('Storage is full');
  await player.press('Clear');
  await expect(player.notice).toHaveText('Your work was replaced.');
  await player.press('Bring it back');
  await expect(player.field('Keys')).toHaveValue('mine');
});

test('a mode with no code is a damaged link, and locks no draft', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}?mode=challenge`);
  await expect(player.notice).toContainText('This link is damaged');
  await expect(player.field('Keys')).toBeEditable();
});
