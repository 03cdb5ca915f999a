// Holes in someone's site: `date`, `level` and `seed`, `persist`, and the snippets for them.

import { article, expect, frozen, heard, listen, test, withSaved } from '../fixtures.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const FRIDAY = '2027-03-05';
const DAILY =
  '<fairway-puzzle kind="slime" date="today" mode="challenge" layout="board" persist="blog"></fairway-puzzle>';

test.use({ timezoneId: 'UTC' });

async function open({ page, host }, body, time = `${FRIDAY}T23:00Z`) {
  await page.clock.install({ time: new Date(time) });
  await listen(page);
  await page.goto(`${await host({ pages: { 'a.html': article(body) } })}a.html`);
  return new Player(page);
}

const puzzleOf = (player) => player.root.evaluate(({ puzzle }) => puzzle);
const set = (player, attributes) =>
  player.root.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes))
      element[value === null ? 'removeAttribute' : 'setAttribute'](name, value);
  }, attributes);

test('one tag is a whole daily puzzle, which remembers and tells its host once', async ({ page, host }) => {
  const player = await open({ page, host }, DAILY);
  const { puzzle, par } = api.round(FRIDAY).holes[2];
  await expect(player.root.getByText(`Daily puzzle, ${FRIDAY} · level 5 of 7`)).toBeVisible();
  await player.press('Hint');
  await HANDS.mouse.slime(player, puzzle);
  await expect
    .poll(() => heard(page, 'finish'))
    .toEqual([{ kind: 'slime', strokes: par, par, hints: 1, gaveUp: false }]);
  await page.reload();
  await expect(player.root.getByText('With 1 hint.')).toBeVisible();
  expect(await heard(page, 'finish')).toEqual([]);

  await page.clock.fastForward('02:00:00');
  await expect(player.button('Play today’s puzzle')).toBeVisible();
  expect(await puzzleOf(player)).toEqual(puzzle);
  await player.press('Play today’s puzzle');
  await expect(player.result).toContainText('0 cells');
  expect(await puzzleOf(player)).toEqual(api.round('2027-03-06').holes[2].puzzle);
  await set(player, { date: FRIDAY });
  await expect(player.result).toContainText('level with par');
});

test('a daily puzzle that was left unfinished is offered the next day', async ({ page, host }) => {
  const player = await open({ page, host }, DAILY, `${FRIDAY}T23:50Z`);
  const { puzzle } = api.round(FRIDAY).holes[2];
  await player.click(player.cellAmong(puzzle.food, puzzle.food[0]));
  await page.clock.fastForward('20:00');
  await page.reload();
  await expect(player.notice).toHaveText('You have not finished yesterday’s puzzle.');
  await player.press('Finish it');
  await expect(player.result).toContainText('· 1 cell ·');
  await player.press('Give up', 'Yes, give up', 'Play today’s puzzle');
  await expect(player.root.getByText('Daily puzzle, 2027-03-06')).toBeVisible();
  await expect(player.notice).toBeHidden();
});

test('a level and a seed name a hole, and bad ones name their cause', async ({ page, host }) => {
  const player = await open(
    { page, host },
    '<fairway-puzzle kind="bingo" level="4" seed="4294967295"></fairway-puzzle>',
  );
  await expect.poll(() => puzzleOf(player)).toEqual(api.bingo.hole({ seed: 2 ** 32 - 1, level: 4 }).puzzle);
  for (const [attributes, cause] of [
    [{ level: '8' }, /level.*1 to 7.*8/],
    [{ level: '1', seed: '-1' }, /seed.*-1/],
    [{ seed: null }, /seed/],
    [{ date: '2027-02-30' }, /2027-02-30/],
  ]) {
    await set(player, attributes);
    await expect(player.root.getByRole('alert')).toHaveText(cause);
  }
  expect(await heard(page, 'error')).toHaveLength(4);
});

test('progress belongs to its name and its puzzle, and without a name nothing is kept', async ({ page, host }) => {
  const player = await open(
    { page, host },
    '<fairway-puzzle kind="slime" food="(0,0) (3,0)" mode="challenge"></fairway-puzzle>',
  );
  const answer = player.field('Your answer');
  await answer.fill('(0,0)');
  await page.reload();
  await expect(answer).toHaveValue('');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await set(player, { persist: 'one' });
  await answer.fill('(0,0)');
  await player.give({
    food: [
      [5, 5],
      [7, 7],
    ],
  });
  await expect(answer).toHaveValue('');
  await answer.fill('(5,5)');
  await page.reload();
  await set(player, { persist: 'other' });
  await expect(answer).toHaveValue('');
  await set(player, { persist: 'one' });
  await expect(answer).toHaveValue('(0,0)');
  await player.give({ food: '5 5\n7 7' });
  await expect(answer).toHaveValue('(5,5)');
});

test('a playground that persists keeps the visitor’s own puzzle', async ({ page, host }) => {
  const player = await open({ page, host }, '<fairway-puzzle kind="bingo" calls="B1" persist="blog"></fairway-puzzle>');
  await player.field('Calls').fill('B1 I16');
  await set(player, { theme: 'dark' });
  await player.field('Calls').fill('B1 I17');
  await page.reload();
  await expect(player.field('Calls')).toHaveValue('B1 I17');
});

test('the progress in storage-v1-round comes back in a widget', async ({ page, host }) => {
  const { time, records, widget } = frozen('storage-v1-round');
  await withSaved(page, records);
  await expect((await open({ page, host }, DAILY, time)).result).toHaveText(widget);
});

test('Embed writes a daily puzzle, as a tag and as a frame', async ({ page, play, host }) => {
  await page.clock.install({ time: new Date(`${FRIDAY}T12:00Z`) });
  await (await play('Doorknob')).press('More', 'Embed…');
  const field = (name) => page.getByRole('dialog').getByLabel(name, { exact: true });
  await field('Puzzle').selectOption('daily');
  const snippets = [await field('Script snippet').inputValue(), await field('Iframe snippet').inputValue()];
  expect(snippets[0]).toContain('kind="doorknob" date="today" persist="daily" layout="board" mode="challenge"');
  await page.goto(`${await host({ pages: { 'a.html': `<!doctype html>${snippets.join('')}` } })}a.html`);
  const players = [new Player(page), new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'))];
  for (const player of players) {
    await player.press('Give up', 'Yes, give up');
    expect(await puzzleOf(player)).toEqual(api.round(FRIDAY).holes[0].puzzle);
  }
  await page.reload();
  for (const player of players) await expect(player.result).toContainText('Given up');
});
