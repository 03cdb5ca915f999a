// A widget that its host moves to another document.

import { article, expect, test } from '../fixtures.js';
import { Player } from '../player.js';

const TAG = '<fairway-puzzle kind="slime" layout="board" food="(0,0) (2,0)"></fairway-puzzle>';
const MOVES = {
  append: (target, widget) => target.body.append(widget),
  adoptNode: (target, widget) => target.body.append(target.adoptNode(widget)),
};

async function expectToWork(player, cells) {
  await expect(player.result).toHaveText(`${cells} cells, proven smallest`);
  await expect(player.result).toHaveCSS('font-weight', '700');
  await player.expectToSee('slime');
  await player.press('More');
  await expect(player.button('Share')).toBeInViewport();
  await player.page.keyboard.press('Escape');
}

for (const [name, move] of Object.entries(MOVES)) {
  test(`by ${name} it goes into a frame, a pop-up window and back, with the reader’s work`, async ({ page, host }) => {
    const pages = { 'a.html': article(`${TAG}<iframe srcdoc="<!doctype html>" width="600" height="700"></iframe>`) };
    await page.goto(`${await host({ pages })}a.html`);
    const atHome = new Player(page);
    await atHome.click(atHome.cell(4, 0, [1, 0]));
    await expectToWork(atHome, 5);
    await page.evaluate(`window.widget = document.querySelector('fairway-puzzle'); window.move = ${move}; 0`);

    await page.evaluate('move(frames[0].document, widget)');
    const inFrame = new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'));
    await expectToWork(inFrame, 5);
    await inFrame.click(inFrame.cell(5, 0, [2, 0]));
    await expectToWork(inFrame, 6);

    const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void (window.popup = open())')]);
    // A tab that is hidden gets no frames.
    await page.evaluate('window.frameOfOwn = requestAnimationFrame; requestAnimationFrame = () => 0; 0');
    await page.evaluate('move(popup.document, widget)');
    const inPopup = new Player(popup);
    await expectToWork(inPopup, 6);
    await inPopup.press('Undo');
    // The search waits for word that the widget is in view.
    await inPopup.give({
      food: '(0,0) (20,0) (15,15) (-10,4) (-10,3) (0,-5) (7,6) (7,7) (8,8) (9,8) (10,-2) (-1,12) (-3,10)',
      n: 11,
    });
    await expectToWork(inPopup, 38);

    await page.evaluate('requestAnimationFrame = frameOfOwn; move(document, widget)');
    await expectToWork(atHome, 38);
  });
}
