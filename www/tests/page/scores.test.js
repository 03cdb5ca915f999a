// A score, a par or a count of hints is shown only when it is known, and is the same after a reload.

import { scatter } from '../../bench/measure.js';
import { expect, holdWorkers, test } from '../fixtures.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const HOUSE = api.doorknob.hole({ seed: 5, level: 3 });

async function openChallenge({ page, site }, content) {
  await page.goto(`${site}?mode=challenge#${api.link.encode(content)}`);
  return new Player(page);
}

test('an answer that came with a link has no score', async ({ page, site }) => {
  const { puzzle, par } = HOUSE;
  const answer = api.doorknob.solve(puzzle).house;
  const player = await openChallenge({ page, site }, { kind: 'doorknob', puzzle, answer });
  await expect(player.result).toHaveText(`Right, with no score · par ${par}`);
  await expect(player.root.getByText(/With no hint|Par!/)).toHaveCount(0);
  await player.press('Restart');
  await HANDS.mouse.doorknob(player, puzzle);
  await expect(player.result).toHaveText(`Right: ${par} strokes, level with par ${par}`);
});

test('a hint that is asked for again after a reload counts once', async ({ page, site }) => {
  const player = await openChallenge({ page, site }, { kind: 'doorknob', puzzle: HOUSE.puzzle });
  await player.press('Hint');
  await page.reload();
  await player.press('Hint');
  await HANDS.mouse.doorknob(player, HOUSE.puzzle);
  await expect(player.root.getByText('With 1 hint.')).toBeVisible();
});

test('a number that is refused costs no stroke, and nor does taking back a Restart', async ({ page, site }) => {
  const player = await openChallenge({ page, site }, { kind: 'bingo', puzzle: { calls: 'B4 I16 G46 O61' } });
  await player.click(player.gameSquare(2, 0));
  await page.keyboard.type('48');
  await expect(player.notice).toContainText('48 cannot stand under B');
  await expect(player.result).toHaveText('0 of 4 placed · 0 strokes · par 4');
  await page.keyboard.type('4');
  for (const wayBack of [
    ['Undo'],
    ['More', 'My work…', 'Bring it back: Bingo · a challenge by link · earlier version'],
  ]) {
    await player.press('Restart');
    await page.reload();
    await player.press(...wayBack);
    await expect(player.result).toHaveText('1 of 4 placed · 1 stroke · par 4');
  }
});

test('giving up a dish that has a score says that the score stands', async ({ page, site }) => {
  const player = await openChallenge({ page, site }, { kind: 'slime', puzzle: { food: '(0,0) (3,0)', n: 2 } });
  await player.field('Your answer').fill('(0,0) (0,1) (1,2) (2,2) (3,1) (3,0)');
  await player.press('Give up');
  await expect(player.root.getByRole('dialog')).toContainText('Your score of 6 stands');
  await player.press('Yes, give up');
  await expect(player.root.locator('.remark')).toContainText('Your score of 6 stands');
});

test('a search that was stopped gives no par until it has been finished', async ({ page, play }) => {
  const puzzle = { food: scatter(300, 200), n: 300 };
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await workers.hold();
  await player.give(puzzle);
  await player.press('Stop', 'My answer');
  await player.field('Your answer').fill(JSON.stringify(api.slime.solve(puzzle, { timeLimitMs: 0 }).cells));
  await expect(player.result).toContainText('Par is still being found');
  await workers.release();
  await expect(player.result).toContainText('over par');
  const settled = await player.result.textContent();
  await page.reload();
  await expect(player.result).toHaveText(settled);
});

test('no picture that is saved from a challenge holds our answer or a hint', async ({ page, site }) => {
  const player = await openChallenge({ page, site }, { kind: 'doorknob', puzzle: HOUSE.puzzle });
  const pictures = async () => [
    await player.download('More', 'Save as PNG'),
    await player.download('More', 'Save as SVG'),
  ];
  const unplayed = await pictures();
  await player.press('Hint', 'Hint');
  expect(await pictures()).toEqual(unplayed);
  await player.press('Give up', 'Yes, give up');
  expect(await pictures()).toEqual(unplayed);
});

test('outside a challenge, both pictures have our answer if it is laid over mine', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await player.press('My answer');
  for (const item of ['Save as PNG', 'Save as SVG']) {
    await player.field('Lay our answer over it').uncheck();
    const plain = await player.download('More', item);
    await player.field('Lay our answer over it').check();
    expect((await player.download('More', item)).buffer.equals(plain.buffer)).toBe(false);
  }
});
