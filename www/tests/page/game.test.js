// A challenge as a game: the live score, hints, giving up and winning.

import { article, expect, heard, listen, test } from '../fixtures.js';
import { api, firstColumnOf, HANDS, knobsOf, placingsOf } from '../hands.js';
import { Player } from '../player.js';

const FORK = [
  [1, 0],
  [5, 0],
  [1, 6],
  [5, 6],
];
const HOUSE = api.doorknob.hole({ seed: 5, level: 3 });
const CALLS = { calls: [1, 31, 16, 32, 46, 33, 34, 61, 2] };

async function open({ page, host }, kind, puzzle, layout = 'board') {
  await listen(page);
  const tag = `<fairway-puzzle code="${api.link.encode({ kind, puzzle })}" mode="challenge" layout="${layout}" style="width:700px"></fairway-puzzle>`;
  await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
  const player = new Player(page);
  await expect(player.result).toHaveText(/par \d/);
  return player;
}

const remark = (player) => player.root.locator('.remark');
const badge = (player) => player.root.locator('.badge');

test('a wrong guess costs strokes that neither Undo nor Restart gives back', async ({ page, host }) => {
  const { puzzle, par } = HOUSE;
  const player = await open({ page, host }, 'doorknob', puzzle);
  await expect(player.root.getByText(`${puzzle.keys.toUpperCase()} is typed`)).toBeVisible();
  const cold = player.gameFloor(firstColumnOf(puzzle), knobsOf(puzzle, 'D')[0]);
  await player.click(cold);
  await expect(player.result).toHaveText(`1 lit · 1 stroke · par ${par}`);
  await player.press('Undo');
  await player.click(cold);
  await player.press('Restart');
  await expect(player.result).toHaveText(`0 lit · 3 strokes · par ${par}`);
  await HANDS.mouse.doorknob(player, puzzle);
  await expect(player.result).toHaveText(`Right: ${par + 3} strokes, 3 over par ${par}`);
  await expect(badge(player)).toHaveText('+3');
  expect(await heard(page, 'finish')).toEqual([{ kind: 'doorknob', strokes: par + 3, par, hints: 0, gaveUp: false }]);

  await player.click(cold);
  await expect(player.root.locator('.notice')).toContainText('This game is over');
  await expect(player.button('Undo')).toBeDisabled();
  await player.press('Restart');
  await HANDS.mouse.doorknob(player, puzzle);
  await expect(badge(player)).toHaveText('Par!');
  expect(await heard(page, 'finish')).toHaveLength(2);
});

test('nothing but a hint says which knob is wrong, or which calls win', async ({ page, host }) => {
  let player = await open({ page, host }, 'doorknob', HOUSE.puzzle, 'full');
  for (const knob of [...knobsOf(HOUSE.puzzle).slice(1), knobsOf(HOUSE.puzzle, 'D')[0]])
    await player.click(player.gameFloor(firstColumnOf(HOUSE.puzzle), knob));
  await expect(player.result).toContainText('Not right yet');
  await expect(remark(player)).toHaveText('You have lit a knob that no press would light.');
  await expect(player.root.getByText(/Show why|All the faults|What is missing/)).toHaveCount(0);
  await player.expectNotToSee('fault');

  player = await open({ page, host }, 'bingo', CALLS, 'full');
  await player
    .field('Your answer')
    .fill(
      JSON.stringify(api.bingo.solve({ calls: [1, 16, 46, 61] }).card.map((row) => row.with(2, row[2] && row[2] + 10))),
    );
  await expect(remark(player)).toHaveText('These numbers do not make the earliest win.');
  await expect(player.root.getByText(/Show why|All the faults|N31/)).toHaveCount(0);
});

test('bingo needs only the winning calls, and fills in the rest', async ({ page, host }) => {
  const player = await open({ page, host }, 'bingo', CALLS);
  for (const call of [1, 3, 3, 5]) await player.click(player.gameCall(call));
  await expect(player.result).toHaveText('3 of 4 placed · 3 strokes · par 4');
  await player.click(player.gameCall(6));
  await expect(player.result).toHaveText('Right: 4 strokes, level with par 4');
  expect(api.bingo.check(CALLS, await player.root.evaluate(({ answer }) => answer)).ok).toBe(true);

  const row = await open({ page, host }, 'bingo', { calls: [61, 1, 16, 46, 2] });
  for (const call of [0, 1, 2, 3]) await row.click(row.gameCall(call));
  await expect(badge(row)).toHaveText('Par!');
});

test('a pattern’s numbers go only where the player puts them', async ({ page, host }) => {
  const puzzle = { calls: [1, 61, 2, 16, 62], pattern: 'corners' };
  const player = await open({ page, host }, 'bingo', puzzle);
  await player.click(player.gameCall(0));
  await expect(player.root.locator('.notice')).toHaveText('Now pick the square for B1');
  await player.click(player.gameSquare(0, 4));
  await expect(player.root.locator('.notice')).toHaveText('B1 needs a square under its own letter');
  await expect(player.result).toContainText('0 strokes');
  for (const [turn, { square, call }] of placingsOf(puzzle).entries()) {
    if (turn > 0) await player.click(player.gameCall(call));
    await player.click(player.gameSquare(...square));
  }
  await expect(player.result).toHaveText(`Right: ${placingsOf(puzzle).length} strokes, level with par 4`);
});

test('slime scores the finished network, which may then get better', async ({ page, host }) => {
  const player = await open({ page, host }, 'slime', { food: FORK, n: 4 });
  const draw = (...cells) => player.drag(...cells.map((cell) => player.cellAmong(FORK, cell)));
  await draw([1, 0], [5, 0]);
  await expect(player.result).toHaveText('2 of 4 oats · 5 cells · par 11');
  await draw([1, 6], [5, 6]);
  await expect(player.result).toHaveText('4 of 4 oats, 2 pieces · 10 cells · par 11');
  await draw([3, 1], [3, 5]);
  await expect(remark(player)).toContainText('A cell is spare');
  await player.press('Show why');
  await player.expectToSee('fault');
  for (const cell of [
    [3, 0],
    [3, 6],
  ])
    await player.click(player.cellAmong(FORK, cell));
  await expect(badge(player)).toHaveText('+2');
  await expect(remark(player)).toContainText('It can be done in fewer');
  await player.press('Restart');
  await HANDS.mouse.slime(player, { food: FORK, n: 4 });
  await expect(badge(player)).toHaveText('Par!');
  expect((await heard(page, 'finish')).map(({ strokes }) => strokes)).toEqual([13, 11]);
});

test('a hint shows where to look, then the move and why, and counts once', async ({ page, host }) => {
  const player = await open({ page, host }, 'slime', { food: FORK, n: 4 });
  await player.click(player.cellAmong(FORK, [0, 3]));
  const plain = await player.picture();
  const place = await player.button('Hint').boundingBox();
  await player.press('Hint');
  await expect(remark(player)).toContainText('Look at the tinted area');
  expect(await player.picture()).not.toBe(plain);
  await player.expectNotToSee('ours');
  await player.press('Hint');
  await expect(remark(player)).toHaveText(api.slime.hint({ food: FORK, n: 4 }, [[0, 3]]).message);
  await player.expectToSee('ours', player.cellAmong(FORK, [0, 3]), 0.05);
  await expect(player.root.locator('.announcer')).toContainText('(0, 3): Remove');
  expect(await player.button('Hint').boundingBox()).toEqual(place);
  await player.click(player.cellAmong(FORK, [0, 3]));
  await player.expectNotToSee('ours');
  await HANDS.mouse.slime(player, { food: FORK, n: 4 });
  expect(await heard(page, 'finish')).toEqual([{ kind: 'slime', strokes: 11, par: 11, hints: 1, gaveUp: false }]);
  expect(await heard(page, 'edit')).toHaveLength(13);
});

test('on a dish that is too large for an exact hint, it says so', async ({ page, host }) => {
  const food = Array.from({ length: 12 }, (_, at) => [40 * at, at % 3]);
  const player = await open({ page, host }, 'slime', { food, n: 12 });
  await player.press('Hint');
  await expect(remark(player)).toContainText('hints lead to our best network');
  await player.press('Hint');
  await player.expectToSee('ours');
});

for (const kind of ['doorknob', 'bingo', 'slime']) {
  test(`giving up ${kind} lays our answer over the player’s in one step`, async ({ page, host }) => {
    const { puzzle, par } = api[kind].hole({ seed: 1, level: 2 });
    const player = await open({ page, host }, kind, puzzle);
    await player.expectNotToSee('ours');
    await player.press('Give up', 'Yes, give up');
    await player.expectToSee('ours');
    await expect(player.result).toContainText('Given up');
    expect(await heard(page, 'finish')).toEqual([{ kind, strokes: 0, par, hints: 0, gaveUp: true }]);
    await player.press('Restart');
    await player.expectNotToSee('ours');
  });
}

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a win moves the board, which then stands still', async ({ page, host }) => {
    await page.clock.install();
    const player = await open({ page, host }, 'doorknob', HOUSE.puzzle, 'full');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await player.field('Your answer').fill(api.doorknob.solve(HOUSE.puzzle).house.join('\n'));
    const pictures = [];
    for (const wait of [400, 400, 2000, 400]) {
      await page.clock.runFor(wait);
      pictures.push(await player.canvas.evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 2]);
  });
});
