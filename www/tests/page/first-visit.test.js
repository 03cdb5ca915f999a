// The first ten seconds, the controls that wait until they matter, and the steps that follow a puzzle.

import { article, expect, frozen, PHONE, savedIn, test, withSaved } from '../fixtures.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const cue = (player) => player.root.locator('.cue');
const DISH = api.link.encode({ kind: 'slime', puzzle: { food: '(-1,0) (1,0)', n: 2 } });

const FIRST_MOVES = {
  Doorknob: { says: /a key/, place: (player) => player.key('p'), result: '1 of 7 knobs burns' },
  Bingo: { says: /any O number/, place: (player) => player.number(66), result: 'Wins on call 5, middle row' },
  Slime: { says: /an empty cell/, place: (player) => player.cell(5, 5, [2, 2]), result: '9 cells, proven smallest' },
};

for (const [screen, options] of Object.entries({ laptop: { viewport: { width: 1366, height: 650 } }, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);
    for (const [tab, { says, place, result }] of Object.entries(FIRST_MOVES)) {
      test(`${tab} says what to do until it is done, and one move pays off`, async ({ page, play }) => {
        const player = await play(tab);
        await expect(page.getByText('Three code-golf puzzles')).toBeInViewport({ ratio: 1 });
        await expect(cue(player)).toBeInViewport({ ratio: 1 });
        await expect(cue(player)).toHaveText(says);
        await expect(cue(player)).toHaveText(options.hasTouch ? /tap/i : /click/i);
        await expect(player.root.locator('.goal p')).not.toContainText('?');
        const before = await player.canvas.boundingBox();
        await player.click(place(player));
        await expect(player.result).toHaveText(result);
        await expect(cue(player)).toBeHidden();
        await expect(player.button('Try one yourself')).toBeInViewport({ ratio: 1 });
        expect(await player.canvas.boundingBox()).toEqual(before);
        await page.reload();
        await expect(player.result).toHaveText(result);
        await expect(cue(player)).toBeHidden();
      });
    }
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, permissions: ['clipboard-write'] });
  test('a score that is shared says so on the screen', async ({ page, site }) => {
    await page.goto(`${site}#round`);
    await page.locator('.scorecard').getByRole('button', { name: 'Share' }).click();
    await expect(page.getByText('Copied.')).toBeInViewport({ ratio: 1 });
  });

  test('bingo still has numbers to tap after a look at another tab', async ({ page, play }) => {
    const player = await play('Bingo');
    const place = await player.number(66);
    await player.click(place);
    for (const name of ['Slime', 'Bingo']) await page.getByRole('tab', { name }).click();
    await expect(player.result).toHaveText('Wins on call 5, middle row');
    await player.click(place);
    await expect(player.field('Calls')).toHaveValue('B7 G51 I22 B12 O66 B6');
  });
});

test('a number on the card that is still awaited is called by a click, until a card can win', async ({ play }) => {
  const player = await play('Bingo');
  await player.click(player.square(2, 4));
  await expect(player.result).toHaveText('Wins on call 5, middle row');
  await player.click(player.square(0, 0));
  await expect(player.field('Calls')).toHaveValue('B7 G51 I22 B12 O63');
});

test('an example is not the move that the cue asks for', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Example 2');
  await expect(player.result).toHaveText('5 of 7 knobs burn');
  await expect(cue(player)).toBeVisible();
});

test('with every number called, nothing asks for another', async ({ play }) => {
  const player = await play('Bingo');
  await player.press('Shuffle');
  await expect(player.result).toHaveText(/^Wins on call/);
  await expect(cue(player)).toBeHidden();
});

test('Golf says what to do with our program, until it is changed', async ({ play }) => {
  const player = await play('Doorknob');
  await player.press('Golf');
  await expect(player.root.getByText('Make it shorter')).toBeInViewport();
  await player.root.getByLabel('My program').press('Space');
  await expect(player.root.getByText('Make it shorter')).toBeHidden();
});

test('letters typed anywhere press keys, but not in a field, a dialog or with Ctrl', async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 500 });
  await page.goto(site);
  const player = new Player(page);
  await expect(player.result).toBeVisible();
  await page.keyboard.type('hi there');
  await expect(player.field('Keys')).toHaveValue('hithere');
  await player.expectToSee('flame');
  expect(await page.evaluate('scrollY')).toBe(0);
  await player.press('Clear');
  await page.keyboard.type('a b');
  await page.getByRole('tab', { selected: true }).press('Control+c');
  await player.field('House').pressSequentially('D');
  await player.press('How it works');
  await page.keyboard.type('x');
  await expect(player.field('Keys')).toHaveValue('ab');
});

test('in an article, letters are left to the article', async ({ page, host }) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="doorknob" keys="a" house="D"></fairway-puzzle>') };
  await page.goto(`${await host({ pages })}a.html`);
  const player = new Player(page);
  await expect(cue(player)).toHaveText('Click a key to light a knob');
  await page.keyboard.type('x');
  await expect(player.field('Keys')).toHaveValue('a');
});

test('a click on a knob shows its keys, and only another removes it', async ({ play }) => {
  const player = await play('Doorknob');
  const house = await player.field('House').inputValue();
  const before = await player.picture();
  await player.click(player.floor(0, 0));
  await expect(player.notice).toContainText('can light this knob');
  expect(await player.picture()).not.toBe(before);
  await player.click(player.floor(0, 5));
  await expect(player.field('House')).toHaveValue(house);
  await player.click(player.floor(0, 5));
  await expect(player.result).toHaveText('0 of 6 knobs burn');
});

for (const tab of ['Doorknob', 'Bingo']) {
  test(`My answer does not praise ${tab}’s opening, and offers a puzzle`, async ({ play }) => {
    const player = await play(tab);
    await player.press('My answer');
    await expect(player.result).toHaveText('This puzzle has nothing to find yet.');
    await player.press('Give me a puzzle');
    await expect(player.result).toHaveAttribute('data-verdict', 'invitation');
  });
}

test('the dish says that dragging pans, and has zoom buttons only once it does not fit', async ({ play }) => {
  const player = await play('Slime');
  await expect(player.root.getByText('Dragging pans the view')).toBeVisible();
  await player.click(player.cell(5, 5, [2, 2]));
  await player.painted();
  await expect(player.button('Zoom in')).toBeHidden();
  await player.drag(player.cell(0, 0), player.cell(3, 0));
  await player.press('Fit to view');
  await expect(player.button('Fit to view')).toBeFocused();
  await player.press('Example 4');
  await expect(player.button('Zoom in')).toBeHidden();
  await player.field('Food').fill('(0,0) (60,60)');
  await expect(player.button('Zoom in')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the arrow buttons come when they are asked for', async ({ play }) => {
    const player = await play('Doorknob');
    await expect(player.button('Left')).toBeHidden();
    await player.press('More', 'Show arrow buttons');
    await expect(player.button('Left')).toBeVisible();
    await player.press('More', 'Hide arrow buttons');
    await expect(player.button('Left')).toBeHidden();
  });
});

test('there is no word of a draft until there is one', async ({ page, site }) => {
  const player = new Player(page);
  for (const address of [`#${DISH}`, `?mode=challenge#${DISH}`, `#${DISH.slice(0, -2)}`]) {
    await page.goto('about:blank');
    await page.goto(site + address);
    await expect(player.result).toBeVisible();
    await expect(page.getByText(/draft|your own work/i)).toHaveCount(0);
  }
  expect(await savedIn(page)).toEqual({});
  await page.getByRole('tab', { name: 'Slime' }).click();
  await player.field('Food').fill('(7,7)');
  await page.goto(`${site}#${DISH}`);
  await expect(page.getByText('Your own draft is kept.')).toBeVisible();
});

test('"Another" leads from a right answer through practice holes of its kind, and Back returns', async ({
  page,
  play,
}) => {
  const player = await play('Slime');
  await player.press('My answer');
  await expect(player.button('Another')).toBeHidden();
  await player.field('Your answer').fill('(0,0) (1,1) (2,2) (3,1) (4,0) (2,3) (2,4)');
  const seen = new Set();
  for (let hole = 0; hole < 3; hole++) {
    await player.press('Another');
    await expect(page).toHaveURL(/#round\.practice\.1\.\d+\.slime$/);
    await expect(player.result).toContainText('0 cells');
    const puzzle = await player.root.evaluate(({ puzzle }) => puzzle);
    seen.add(JSON.stringify(puzzle));
    await HANDS.mouse.slime(player, puzzle);
  }
  expect(seen.size).toBe(3);
  await page.goBack();
  await expect(player.result).toContainText('level with par');
  await player.press('Today’s round');
  await expect(page.getByText('Three tiny boards teach hidden knobs')).toBeVisible();
  await page.getByRole('button', { name: 'Slime', exact: true }).click();
  await expect(page.getByText('Three tiny boards')).toBeHidden();
});

test('a challenge that is over leads to today’s round and to Golf', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}?mode=challenge#${DISH}`);
  await player.press('Give up', 'Yes, give up', 'Today’s round');
  await expect(page).toHaveURL(`${site}#round`);
  await page.getByRole('button', { name: 'Doorknob', exact: true }).click();
  await player.press('Give up', 'Yes, give up');
  await expect(player.button('Another')).toBeVisible();
  await expect(player.button('Today’s round')).toBeHidden();
  await player.press('Golf it');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Doorknob');
  await expect(player.result).toHaveText('All 200 right');
});

test('in an article, the next steps are links to Fairway, at the hole’s level', async ({ page, host }) => {
  const tag = '<fairway-puzzle kind="bingo" level="4" seed="1" mode="challenge" layout="board"></fairway-puzzle>';
  await page.goto(`${await host({ pages: { 'a.html': article(tag) } })}a.html`);
  await new Player(page).press('Give up', 'Yes, give up');
  await page.goto(await page.getByRole('link', { name: 'Another' }).getAttribute('href'));
  await expect(page.getByRole('heading', { name: 'Practice · level 4 of 7' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Bingo', exact: true })).toHaveAttribute('aria-pressed', 'true');
});

test('a cue that was followed and a lesson that was played stay so', async ({ page, site }) => {
  await withSaved(page, frozen('storage-v1-lessons'));
  await page.goto(site);
  const player = new Player(page);
  await expect(player.button('Try one yourself')).toBeVisible();
  await player.press('More', 'My work…', 'Open: Doorknob · lesson 2');
  await expect(player.result).toHaveText('Right: 1 stroke, level with par 1');
  await page.goto(`${site}#round.2026-01-05.doorknob`);
  await expect(page.getByRole('button', { name: 'Learn doorknob' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Show me' })).toBeHidden();
});
