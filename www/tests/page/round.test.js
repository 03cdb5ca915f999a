// The daily round: playing it, its days, and what it keeps.

import { expect, frozen, PHONE, test, withSaved } from '../fixtures.js';
import { api, firstColumnOf, HANDS } from '../hands.js';
import { Player } from '../player.js';

const FRIDAY = '2027-03-05';
const LAPTOP = { viewport: { width: 1366, height: 650 } };

test.use({ timezoneId: 'UTC', permissions: ['clipboard-read', 'clipboard-write'] });

async function openAt({ page, site }, time, code = 'round') {
  await page.clock.install({ time: new Date(time) });
  await page.goto(`${site}#${code}`);
  return new Player(page);
}

const button = (page, name) => page.getByRole('button', { name });
const title = (page) => page.locator('.playing h2');
const scores = (page) => page.locator('.scorecard tbody tr');

async function giveUpAll(player) {
  await player.press('Give up', 'Yes, give up');
  for (const _ of [2, 3, 4]) await player.press('Next', 'Give up', 'Yes, give up');
}

/** Records of rounds that were finished at par when they had three holes. */
function finished(...dates) {
  const score = JSON.stringify({ result: { strokes: 4, par: 4 }, isSettled: true });
  const keys = dates.flatMap((date) => ['doorknob', 'bingo', 'slime'].map((kind) => `fairway.round.${date}.${kind}`));
  return Object.fromEntries(keys.map((key) => [key, { version: 1, doc: { score } }]));
}

for (const [name, hand] of Object.entries(HANDS)) {
  test.describe(`by ${name}`, () => {
    test.use(name === 'touch' ? PHONE : LAPTOP);

    test('a round is played with a hint, a give-up and a reload, all on one screen', async ({ page, site }) => {
      test.slow();
      const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`);
      const [doorknob, bingo, slime] = api.round(FRIDAY).holes;
      const fits = async () => {
        await expect(player.result).toHaveText(/par \d/);
        await player.painted();
        for (const part of [title(page), player.canvas, player.result, player.button('Give up')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      };
      const hidden = api.hidden.daily(FRIDAY);
      await fits();
      await hand.hidden(player, hidden.puzzle);
      await hand.press(player, 'Next');
      await fits();
      await hand.doorknob(player, doorknob.puzzle);
      await expect(player.result).toContainText(`level with par ${doorknob.par}`);
      await hand.press(player, 'Next');
      await fits();
      await hand.press(player, 'Give up');
      await hand.press(player, 'Yes, give up');
      await hand.press(player, 'Restart');
      await hand.bingo(player, bingo.puzzle);
      await expect(player.root.getByText('The scorecard keeps your first result.')).toBeVisible();
      const next = await player.button('Next').boundingBox();
      await hand.press(player, 'Next');
      await fits();
      const giveUp = await player.button('Give up').boundingBox();
      expect(giveUp.x + giveUp.width, 'a double tap on Next must not give up').toBeLessThan(next.x);
      await hand.press(player, 'Hint');

      await page.reload();
      await expect(player.result).toContainText(`0 cells · par ${slime.par}`);
      await hand.slime(player, slime.puzzle);
      await hand.press(player, 'Score');
      await expect(page.getByRole('heading', { name: 'Scorecard' })).toBeFocused();
      // A hole that was given up stays so, however well it is played afterwards.
      await expect(scores(page)).toHaveText([
        `Hidden knobs${hidden.par}${hidden.par}`,
        `Doorknob${doorknob.par}${doorknob.par}`,
        `Bingo${bingo.par}gave up`,
        `Slime${slime.par}${slime.par}1`,
      ]);
      await button(page, /^Share$/).click();
      await expect(page.getByText('Copied.')).toBeVisible();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        `Fairway ${FRIDAY}, level 5\n⭐ Hidden knobs: par\n⭐ Doorknob: par\n🏳️ Bingo: gave up\n🟩 Slime: par, 1 hint\nFinished: 1 hole given up, and level with par on the rest\n${site}#round.${FRIDAY}`,
      );
    });
  });
}

test('the page reopens on the round or on a playground, as it was left', async ({ page, site }) => {
  await page.goto(site);
  await new Player(page).field('Keys').fill('mine');
  await page.getByRole('tab', { name: 'Round' }).click();
  await expect(title(page)).toContainText('level');
  await expect(page).toHaveURL(`${site}#round`);
  await page.goto(site);
  await expect(title(page)).toContainText('level');
  await page.getByRole('tab', { name: 'Doorknob' }).click();
  await page.goto(`${site}icon.svg`);
  await page.goto(site);
  await expect(new Player(page).field('Keys')).toHaveValue('mine');
});

test('one finished hole counts for the streak, and a day of three holes that was complete stays so', async ({
  page,
  site,
}) => {
  await withSaved(page, finished('2027-03-04'));
  const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`, 'round.2027-03-04');
  await expect(page.locator('.total')).toHaveText('Finished: level with par');
  await player.press('Give up', 'Yes, give up');
  await expect(button(page, ', 4 March 2027: all at par')).toBeVisible();

  await button(page, ', 5 March 2027: not played').click();
  await button(page, /^Doorknob/).click();
  await player.press('Give up', 'Yes, give up');
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await player.press('Next', 'Give up', 'Yes, give up', 'Next', 'Give up', 'Yes, give up');
  await page.reload();
  await expect(page.locator('.total')).toHaveText('1 hole to play');
  await page.getByText('Earlier days').click();
  await expect(button(page, ', 5 March 2027: a hole finished')).toBeVisible();
});

test('on a hard day a newcomer is offered an easy hole, until they have won one', async ({ page, site }) => {
  const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`, 'round.2027-03-01');
  await expect(button(page, 'Show me')).toBeVisible();
  await expect(button(page, 'Easy practice first')).toBeHidden();
  await expect(player.notice, 'a link to an earlier day is no news').toBeHidden();
  await page.goto(`${site}#round`);
  await button(page, 'Show me').click();
  await page.goBack();
  await button(page, 'Easy practice first').click();
  await expect(title(page)).toHaveText('Practice · level 1 of 7');
  await HANDS.mouse.hidden(player, await player.root.evaluate(({ puzzle }) => puzzle));
  await player.press('Today’s round');
  await expect(title(page)).toContainText('Friday');
  await expect(page.locator('.offer')).toBeHidden();
});

const LESSONS = {
  'Hidden knobs': { 'a diagonal is two': 1, 'No knob is nearer': 2, 'share no cell': 2 },
  Doorknob: { 'Two keys were pressed': 2, 'A diagonal is two steps': 1, 'In a tie': 1 },
  Bingo: { 'A row needs': 4, 'A column wins too': 4, 'which is full first': 5 },
  Slime: { 'Diagonals are free': 7, 'Fork in empty space': 11, 'only some of the oats': 5 },
};

for (const [name, lessons] of Object.entries(LESSONS)) {
  test(`a first visit offers three boards that teach the hole in view, and lead back to it: ${name}`, async ({
    page,
    site,
  }) => {
    const player = await openAt({ page, site }, '2027-03-09T12:00Z', `round.${FRIDAY}`);
    const [kind] = name.toLowerCase().split(' ');
    const hole = (name) => page.getByRole('button', { name, exact: true });
    await hole(name).click();
    await expect(page.getByText(`Three tiny boards teach ${kind}`)).toBeVisible();
    await button(page, 'Show me').click();
    for (const [index, [caption, par]] of Object.entries(lessons).entries()) {
      await expect(page.getByText(caption)).toBeVisible();
      await expect(player.result).toContainText(`par ${par}`);
      const puzzle = await player.root.evaluate(({ puzzle }) => puzzle);
      // Our solver takes the first knob of each tie, which is not the fewest.
      if (caption === 'In a tie') await player.click(player.gameFloor(firstColumnOf(puzzle), [2, 10]));
      else await HANDS.mouse[kind](player, puzzle);
      await expect(player.result).toContainText('level with par');
      await player.press(index === 2 ? 'Play' : 'Next');
    }
    await page.reload();
    await expect(title(page)).toHaveText('Friday, 5 March 2027 · level 5 of 7');
    await expect(hole(name)).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Show me')).toBeHidden();
    await hole(name === 'Bingo' ? 'Slime' : 'Bingo').click();
    await expect(button(page, 'Show me')).toBeVisible();
  });
}

for (const [timezoneId, time, day] of [
  ['Pacific/Kiritimati', '2027-03-05T10:30Z', 'Saturday, 6 March'],
  ['Pacific/Pago_Pago', '2027-03-05T10:30Z', 'Thursday, 4 March'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the day is the local one, and a link from the other side of the world opens', async ({ page, site }) => {
      await openAt({ page, site }, time);
      await expect(title(page)).toContainText(day);
      await page.goto(`${site}#round.2027-03-06`);
      await expect(title(page)).toContainText('Saturday, 6 March');
      await page.goto(`${site}#round.2027-03-09`);
      await expect(page.getByText('is not out yet')).toBeVisible();
    });
  });
}

// In Santiago the clocks change at midnight: one day has no 00:00, and one has 23:30 twice.
for (const [timezoneId, start, minutes, before, date] of [
  ['Europe/Kyiv', '2027-03-28T00:10+02:00', 23 * 60 - 10, '2027-03-27', 'Sunday, 28 March'],
  ['Europe/Kyiv', '2027-10-31T00:10+03:00', 25 * 60 - 10, '2027-10-30', 'Sunday, 31 October'],
  ['America/Santiago', '2026-09-05T23:30-04:00', 30, '2026-09-04', 'Saturday, 5 September'],
  ['America/Santiago', '2026-04-04T23:30-03:00', 90, '2026-04-03', 'Saturday, 4 April'],
]) {
  test.describe(`as the clocks change on ${date} in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('midnight offers the new round and takes nothing away', async ({ page, site }) => {
      await withSaved(page, finished(before));
      const player = await openAt({ page, site }, start);
      await player.press('Give up', 'Yes, give up', 'Next', 'Hint');
      await page.clock.fastForward((minutes - 5) * 60_000);
      await expect(page.getByText('A new round is out')).toBeHidden();
      await expect(page).toHaveURL(/#round$/);
      await page.clock.fastForward(6 * 60_000);
      await expect(page.getByText('A new round is out')).toBeVisible();
      await expect(title(page)).toContainText(date);
      await expect(page).toHaveURL(new RegExp(`#round.${start.slice(0, 10)}$`));
      await expect(player.root.getByText('Look at the tinted area')).toBeVisible();
      await button(page, 'Play today’s round').first().click();
      await expect(title(page)).not.toContainText(date);
      await expect(page.getByText('Streak: 2 days')).toBeVisible();
    });
  });
}

test('a round that was left open past midnight offers today’s, also after a reload', async ({ page, site }) => {
  const player = await openAt({ page, site }, `${FRIDAY}T23:50Z`);
  await player.press('Hint');
  const place = await player.canvas.boundingBox();
  await page.clock.fastForward('20:00');
  await expect(player.notice).toHaveText('A new round is out. This one is kept.');
  expect(await player.canvas.boundingBox()).toEqual(place);
  await page.reload();
  await player.press('Play today’s round');
  await expect(title(page)).toContainText('Saturday, 6 March');
});

test('after a journey west the streak stands, and the day that was finished opens', async ({ page, site }) => {
  await withSaved(page, finished('2027-03-03', '2027-03-04', FRIDAY));
  await openAt({ page, site }, '2027-03-04T20:00Z');
  await expect(page.getByText('Streak: 3 days')).toBeVisible();
  await page.getByText('Earlier days').click();
  await expect(button(page, ', 5 March 2027: all at par')).toBeEnabled();
  await expect(button(page, ', 6 March 2027')).toBeDisabled();
});

test('on a phone on its side, each hole shows its whole board', async ({ page, site }) => {
  await page.setViewportSize({ width: 720, height: 390 });
  const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`);
  for (const hole of await page.locator('.holes button').all()) {
    await hole.click();
    await player.painted();
    for (const part of [player.canvas, player.result]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('the calendar opens earlier days, and the streak counts finished ones in a row', async ({ page, site }) => {
  await withSaved(page, finished('2027-02-27', '2027-02-28', '2027-03-02'));
  const player = await openAt({ page, site }, '2027-03-03T12:00Z');
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await page.getByText('Earlier days').click();
  await expect(button(page, ', 4 March 2027')).toBeDisabled();
  await expect(button(page, ', 2 March 2027: all at par')).toBeVisible();
  await button(page, ', 1 March 2027: not played').click();
  await expect(title(page)).toContainText('level 1');
  await giveUpAll(player);
  await expect(page.getByText('Streak: 4 days')).toBeVisible();
  await button(page, 'Previous month').click();
  await expect(button(page, '28 February 2027: all at par')).toBeVisible();
  await page.goBack();
  await expect(title(page)).toContainText('3 March');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on Next makes no move on the next hole', async ({ page, site }) => {
    const player = await openAt({ page, site }, '2027-03-01T12:00Z');
    await player.press('Give up', 'Yes, give up');
    await page.clock.pauseAt(new Date('2027-03-01T13:00Z'));
    const { x, y } = await player.button('Next').boundingBox();
    const reached = await page.evaluateHandle(() => {
      const reached = [];
      document.addEventListener('pointerdown', ({ type }) => reached.push(type));
      return reached;
    });
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 9, y + 9);
    await expect(player.result).toHaveText(/^0 lit · 0 strokes/);
    expect(await reached.jsonValue()).toHaveLength(1);

    await title(page).tap();
    await page.touchscreen.tap(x + 9, y + 9);
    expect(await reached.jsonValue(), 'after a tap elsewhere, the same place takes taps again').toHaveLength(3);
  });

  test('the holes are the only row of tabs, and a button leads back to the playgrounds', async ({ page, site }) => {
    await page.goto(site);
    await page.getByRole('tab', { name: 'Round' }).press('Enter');
    await expect(page.getByRole('tab')).toHaveCount(0);
    await expect(page.getByRole('tabpanel')).toBeFocused();
    const holes = await Promise.all((await page.locator('.holes button').all()).map((hole) => hole.boundingBox()));
    expect(holes.map(({ y }) => y)).toEqual(Array(4).fill(holes[0].y));
    await button(page, 'Playgrounds').tap();
    await expect(page.getByRole('tab', { selected: true })).toHaveText('Doorknob');
  });

  test('another round opens with its board in view', async ({ page, site }) => {
    const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`);
    await button(page, 'Practise').tap();
    await expect(title(page)).toContainText('Practice');
    await expect(player.canvas).toBeInViewport({ ratio: 0.99 });
  });
});

test('practice goes on at the chosen level, and a reload keeps its holes', async ({ page, site }) => {
  const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`);
  await page.getByLabel('Level', { exact: true }).selectOption('2');
  await button(page, 'Practise').click();
  await expect(title(page)).toHaveText('Practice · level 2 of 7');
  await player.press('Give up', 'Yes, give up');
  await page.reload();
  await expect(player.result).toContainText('Given up');
  const seed = Number(page.url().split('.').at(-1));
  expect(await player.root.evaluate(({ puzzle }) => puzzle)).toEqual(api.hidden.hole({ seed, level: 2 }).puzzle);
  await button(page, 'Practise').click();
  await expect(player.result).toContainText('0 strokes');
  await expect(title(page)).toHaveText('Practice · level 2 of 7');
});

test('a second tab follows the first, and neither undoes the other', async ({ context, page, site }) => {
  const first = await openAt({ page, site }, `${FRIDAY}T12:00Z`);
  const second = new Player(await context.newPage());
  await second.page.goto(`${site}#round.${FRIDAY}`);
  await button(second.page, 'Bingo').click();
  await first.press('Give up', 'Yes, give up');
  await second.press('Give up', 'Yes, give up');
  for (const each of [page, second.page])
    await expect(scores(each)).toContainText(['gave up', 'Doorknob', 'gave up', 'Slime']);
});

test('a link that names no round says so, and blocked storage does not stop play', async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => atob('!') }));
  const player = await openAt({ page, site }, `${FRIDAY}T12:00Z`, 'round.2027-02-30');
  await expect(page.getByText('This link names no round')).toBeVisible();
  await button(page, 'Play today’s round').click();
  await giveUpAll(player);
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await expect(page.getByText('not saving')).toBeVisible();
});

test('the rounds in storage-v1-round open whole', async ({ page, site }) => {
  const { time, records, rounds } = frozen('storage-v1-round');
  await withSaved(page, records);
  const player = await openAt({ page, site }, time);
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  for (const [code, lines] of Object.entries(rounds)) {
    await page.goto(`${site}#${code}`);
    for (const [index, line] of lines.entries()) {
      await page
        .locator('.holes button')
        .nth(code.includes('lessons') ? index : index + 1)
        .click();
      await expect(player.result).toHaveText(line);
    }
  }
});
