// Hidden knobs: its board, its hints and its tag. `round.test.js` has its place in the round.

import {
  article,
  expect,
  frozen,
  heard,
  listen,
  PHONE,
  savedIn,
  test,
  timedTouch,
  touch,
  withSaved,
} from '../fixtures.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

/**
 * ```
 * .  .  .  @  x
 * .  .  x  x  T2
 * @  x  x  x  x
 * X1 x  C3 x  x
 * ```
 */
const SMALL = { clues: { t: 2, x: 1, c: 3 }, knobs: 2, columns: [5, 9] };

async function open({ page, site }, puzzle = SMALL, query = '') {
  await page.goto(`${site}${query}#${api.link.encode({ kind: 'hidden', puzzle })}`);
  const player = new Player(page);
  await expect(player.result).toBeVisible();
  const at = (...cell) => player.hiddenCell(puzzle, cell);
  const said = player.root.locator('.announcer');
  return { player, at, said, remark: player.root.locator('.remark') };
}

/** The marks that are saved, as four rows of the small board. */
async function marks(page) {
  const saved = await savedIn(page);
  const key = Object.keys(saved).find((name) => name.startsWith('fairway.link.'));
  const notes = (JSON.parse(saved[key] ?? '{}').doc?.notes ?? '').padEnd(80, '.');
  return [0, 1, 2, 3].map((row) => notes.slice(20 * row + 5, 20 * row + 10)).join(' ');
}

test('a clue shows its cells and then crosses out those it clears; marks are free, saved and undone', async ({
  page,
  site,
}) => {
  const { player, at, said } = await open({ page, site });
  const plain = await player.picture();
  await player.click(at(1, 9));
  await expect(said).toContainText('2 steps from key T, and not crossed out: row 0, column 8; row 1, column 7');
  expect(await player.picture()).not.toBe(plain);
  await player.click(at(1, 9));
  expect(await marks(page)).toBe('....x ...x. ....x .....');

  await player.drag(at(2, 6), at(2, 8));
  await player.press('Maybe');
  await player.drag(at(2, 5), at(2, 9));
  const { x, y } = await at(0, 5);
  for (const _ of [1, 2]) await page.mouse.click(x, y, { button: 'right' });
  expect(await marks(page)).toBe('?...x ...x. ?xxxx .....');
  await player.press('Undo', 'Undo', 'Undo');
  expect(await marks(page)).toBe('....x ...x. .xxxx .....');
  const marked = await player.picture();
  await page.reload();
  await expect(player.result).toHaveText('0 of 2 knobs · 0 strokes · par 2');
  await expect.poll(() => player.picture()).toBe(marked);
  await player.press('Restart');
  expect(await marks(page)).toBe('..... ..... ..... .....');
});

test('a knob costs a stroke, a broken clue says so, and a slip on a cross or past the count costs none', async ({
  page,
  site,
}) => {
  const { player, at, said, remark } = await open({ page, site });
  await player.click(at(1, 8));
  await expect(remark).toHaveText('A knob is too near to key T.');
  await expect(said).toContainText('A knob is too near to key T.');
  await player.expectToSee('fault', at(1, 9), 0.04);
  await player.click(at(1, 8));
  await player.press('Undo', 'Undo');
  await expect(player.result).toHaveText('0 of 2 knobs · 4 strokes · par 2');

  await player.drag(at(0, 7), at(0, 8));
  await player.click(at(0, 8));
  await expect(player.result).toHaveText('0 of 2 knobs · 4 strokes · par 2');
  for (const cell of [
    [0, 5],
    [2, 5],
    [0, 8],
  ])
    await player.click(at(...cell));
  await expect(player.notice).toHaveText('There are only 2 knobs. Take one off first.');
  await expect(remark).toHaveText('Every knob is placed, but none meets key T.');
  await player.press('Empty');
  await player.click(at(0, 5));
  await expect(player.notice).toContainText('This cell has a knob.');
  await player.press('Knob');
  for (const cell of [
    [0, 5],
    [0, 8],
  ])
    await player.click(at(...cell));
  await expect(player.result).toHaveText('Right: 8 strokes, 6 over par 2');
  await player.expectToSee('flame', at(0, 8), 0.04);
});

test('a hint names its clues, and then reasons from what is placed', async ({ page, site }) => {
  const puzzle = { clues: { e: 2, t: 2, c: 1, v: 1 }, knobs: 2, columns: [5, 10] };
  const { player, at, remark } = await open({ page, site }, puzzle);
  const hint = async (first, second) => {
    await player.press('Hint');
    await expect(remark).toContainText(first);
    await player.press('Hint');
    await expect(remark).toContainText(second);
  };
  await player.click(at(0, 10));
  await hint('One of your knobs is wrong. Look at keys E and C.', 'Take this knob off. Keys E and C share no cell');
  await player.click(at(0, 10));
  await hint('Look at keys E and C.', '2 knobs are left. Keys E and C share no cell, so each takes one. Key T must');
  await player.click(at(1, 7));
  await player.drag(at(3, 8), at(2, 8));
  await hint('One of your crosses is wrong. Look at keys C and V.', 'One knob is left, so keys C and V must share it.');
});

test('it is played by keyboard, and each cell is read out, in Ukrainian too', async ({ page, site }) => {
  const { player, said } = await open({ page, site });
  await page.keyboard.type('cc');
  expect(await marks(page)).toBe('..... ..x.. .xxx. .x.xx');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('PageDown');
  await expect(said).toHaveText('Key T shows 2, not met, row 1, column 9');
  await press('ArrowUp', '-', 'ArrowLeft', '?', 'ArrowLeft', 'ArrowRight');
  await expect(said).toHaveText('Maybe, for key T, row 0, column 8');
  await press('ControlOrMeta+z');
  expect(await marks(page)).toBe('....x ..x.. .xxx. .x.xx');
  await press('Space', 'PageDown');
  await expect(said).toHaveText('Key T shows 2, met, row 1, column 9');
  await expect(player.canvas).toHaveAccessibleDescription(/Key X shows 1, not met.* Knobs: row 0, column 8\./);

  const { remark } = await open({ page, site }, SMALL, '?lang=uk');
  await player.press('Підказка', 'Підказка');
  await expect(remark).toHaveText('Клавіші X потрібна ручка за 1 крок. Решту таких клітинок виключає клавіша C.');
});

test.describe('on a phone of 360 px', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the widest hole has cells for a thumb, and Hint stays still through every hint', async ({ page, site }) => {
    const { puzzle } = api.hidden.hole({ seed: 3, level: 7 });
    await page.goto(`${site}#round.practice.7.3`);
    const player = new Player(page);
    const one = await player.hiddenCell(puzzle, [0, 0]);
    const next = await player.hiddenCell(puzzle, [1, 1]);
    expect([next.x - one.x >= 32, next.y - one.y >= 44]).toEqual([true, true]);
    const place = await player.button('Hint').boundingBox();
    for (const cells = []; cells.length < puzzle.knobs; ) {
      for (const _ of [1, 2]) {
        await player.button('Hint').tap();
        expect(await player.button('Hint').boundingBox()).toEqual(place);
      }
      cells.push(api.hidden.hint(puzzle, cells).cell);
      const { x, y } = await player.hiddenCell(puzzle, cells.at(-1));
      await page.touchscreen.tap(x, y);
    }
    await expect(player.result).toContainText('level with par 5');
  });

  test('a finger sweeps down a column, and a long press marks', async ({ page, site }) => {
    const { player, at } = await open({ page, site });
    await touch(page, [await at(0, 6), await at(3, 6)]);
    await timedTouch(page, [
      ['touchStart', 0, await at(0, 5)],
      ['touchEnd', 1000],
    ]);
    await expect.poll(() => marks(page)).toBe('xx... .x... .x... .x...');
    await expect(player.result).toContainText('0 strokes');
  });
});

for (const [address, attributes, { puzzle, par }] of [
  ['2026-01-08', 'date="2026-01-08"', api.hidden.daily('2026-01-08')],
  ['practice.6.9', 'level="6" seed="9"', api.hidden.hole({ seed: 9, level: 6 })],
]) {
  test(`Embed writes the tag with ${attributes}, which plays on another page`, async ({ page, host, site }) => {
    await page.goto(`${site}#round.${address}`);
    const player = new Player(page);
    await player.press('More', 'Embed…');
    const tag = (await page.getByLabel('Script snippet', { exact: true }).inputValue()).split('\n')[1];
    expect(tag).toContain(`<fairway-puzzle kind="hidden" ${attributes}`);
    await listen(page);
    await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
    await HANDS.mouse.hidden(player, puzzle);
    expect(await heard(page, 'finish')).toEqual([{ kind: 'hidden', strokes: par, par, hints: 0, gaveUp: false }]);
  });
}

test('a host may set its own clues, and is told if they have several answers', async ({ page, host }) => {
  const tag = '<fairway-puzzle kind="hidden" clues="e=2 x=2" knobs="1" columns="5-9"></fairway-puzzle>';
  await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
  const player = new Player(page);
  await expect(player.result).toContainText('0 of 1 knob');
  await player.give(SMALL);
  expect(await player.root.evaluate(({ puzzle }) => puzzle)).toEqual(SMALL);
  await player.give({ ...SMALL, clues: { t: 2 } });
  await expect(player.result).toHaveText('These clues have more than one answer; add a clue.');
});

test('a list that is refused as an answer is blamed, and not the clues', async ({ page, host }) => {
  await listen(page);
  const tag = '<fairway-puzzle kind="hidden" clues="t=2 x=1 c=3" knobs="2" columns="5-9"></fairway-puzzle>';
  await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
  const player = new Player(page);
  await expect(player.result).toBeVisible();
  await player.root.evaluate((element) => {
    element.answer = [[9, 9]];
  });
  await expect.poll(() => heard(page, 'error')).toMatchObject([{ field: 'answer' }]);
});

test('nothing that leaves a game holds the answer, and its text file opens again', async ({ page, site }) => {
  const { player, at } = await open({ page, site });
  await player.click(at(2, 5));
  await player.press('Give up', 'Yes, give up');
  const svg = String((await player.download('More', 'Save as SVG')).buffer);
  expect(svg).toBe(api.hidden.svg(SMALL, [[2, 5]]));
  const text = String((await player.download('More', 'Save as text')).buffer);
  expect(text).toBe(
    'Fairway hidden challenge\n\n[clues]\nt=2 x=1 c=3\n\n[knobs]\n2\n\n[columns]\n5-9\n\n[answer]\n(2,5)\n',
  );
  await player.openFile('hidden.txt', text);
  await expect(player.result).toHaveText('1 of 2 knobs · 0 strokes · par 2');
});

test('the work in storage-v1-hidden opens whole', async ({ page, site }) => {
  const { time, records, opens } = frozen('storage-v1-hidden');
  await withSaved(page, records);
  await page.clock.install({ time: new Date(time) });
  await page.goto(site);
  const player = new Player(page);
  await expect(player.result).toHaveText(opens.status);
  await expect(page.getByText(opens.round)).toBeVisible();
  await player.canvas.focus();
  for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(player.root.locator('.announcer')).toContainText(opens.firstCell);
});
