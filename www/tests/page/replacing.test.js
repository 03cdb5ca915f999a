// Only a person's own typing and moves replace their work with no way back.

import { scatter } from '../../bench/measure.js';
import { drop, expect, holdWorkers, test } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { api } from '../hands.js';
import { Player } from '../player.js';

const DISH = api.link.encode({ kind: 'slime', puzzle: { food: '(-1,0) (1,0)', n: 2 } });

for (const [tab, field, mine] of [
  ['Doorknob', 'House', 'D  D'],
  ['Bingo', 'Calls', 'B1 I16'],
  ['Slime', 'Food', '(0,0) (4,4)'],
]) {
  test(`${tab}: our own pictures and unrelated text leave the draft alone`, async ({ page, play }) => {
    const player = await play(tab);
    await player.field(field).fill(mine);
    const png = await player.download('More', 'Save as PNG');
    const svg = await player.download('More', 'Save as SVG');
    for (const [name, content, type] of [
      [png.name, png.buffer, 'image/png'],
      [svg.name, svg.buffer, 'image/svg+xml'],
      ['no type', png.buffer],
      ['no type either', svg.buffer],
      ['letter.txt', 'Hello Ann,\nsee you at the station.\n'],
      ['empty.txt', ''],
    ]) {
      await player.openFile(name, content, type);
      await expect(player.notice).toContainText(`${name} was not opened.`);
    }
    await page.reload();
    await expect(player.field(field)).toHaveValue(mine);
  });
}

test('a file that is no answer leaves a challenge’s answer alone', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}?mode=challenge#${DISH}`);
  await player.field('Your answer').fill('(-1,0) (0,0)');
  await player.openFile('letter.txt', 'see you at 7');
  await expect(player.notice).toContainText('letter.txt was not opened.');
  await page.reload();
  await expect(player.field('Your answer')).toHaveValue('(-1,0) (0,0)');
});

const REPLACERS = {
  'an example': (player) => player.press('Example 2'),
  Random: (player) => player.press('Random'),
  Clear: (player) => player.press('Clear'),
  'a wrong example': (player) => player.press('A gap'),
  'a file': (player) => drop(player.field('Your answer'), '(7,7)'),
  'a file that is opened anyway': async (player) => {
    await drop(player.field('Your answer'), '(7,');
    await player.press('Open anyway');
  },
  'a link that is made the draft': async (player) => {
    await player.page.goto(`${player.page.url()}#${DISH}`);
    await player.page.getByRole('button', { name: 'Make it my draft' }).click();
  },
};

test('whatever replaces my answer says so, and Undo brings it back after a reload', async ({ page, play }) => {
  const player = await play('Slime');
  for (const [at, [name, replace]] of Object.entries(REPLACERS).entries()) {
    await player.press('My answer');
    await player.field('Your answer').fill(`(0,0) (1,${at})`);
    await replace(player);
    await expect(player.notice, name).toHaveText('Your work was replaced. It is kept under More, in My work.');
    await page.reload();
    await player.press('Undo', 'My answer');
    await expect(player.field('Your answer'), name).toHaveValue(`(0,0) (1,${at})`);
  }
});

test('replaced work outlasts later work, and the example that is loaded replaces nothing', async ({ page, play }) => {
  const player = await play('Slime');
  await player.press('Example 4');
  await player.press('My answer');
  await player.field('Your answer').fill('(0,0) (1,1)');
  await player.press('Example 4');
  await expect(player.field('Your answer')).toHaveValue('(0,0) (1,1)');
  await player.press('Example 2', 'Example 3', 'Random');
  await player.field('Food').fill('(9,9)');
  await page.reload();
  await player.press('More', 'My work…', 'Bring it back: Slime · draft · earlier version');
  await expect(player.field('Your answer')).toHaveValue('(0,0) (1,1)');
});

test('a program or pasted outputs that a file replaces are kept', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.write('c=>"mine"');
  await golfer.openFile('other.js', 'c=>"theirs"');
  await expect(golfer.notice).toContainText('Your work was replaced.');
  await page.reload();
  await golfer.press('More', 'My work…', 'Bring it back: Bingo · Golf programs · earlier version');
  await golfer.expectCode('c=>"mine"');

  await golfer.choose('other');
  await golfer.field('Your outputs').fill('mine');
  await golfer.openFile('outputs.txt', 'theirs');
  await expect(golfer.field('Your outputs')).toHaveValue('theirs');
  await golfer.press('More', 'My work…');
  await golfer.button('Bring it back: Bingo · Golf programs · earlier version').first().click();
  await expect(golfer.field('Your outputs')).toHaveValue('mine');
});

test('giving up takes two steps, and a double click on the first is one', async ({ page, site }) => {
  const player = new Player(page);
  await page.goto(`${site}#round.2026-01-05`);
  await player.button('Give up').dblclick();
  await player.press('Cancel');
  await page.reload();
  await expect(player.result).toContainText('0 of 3 knobs');
  await expect(page.locator('.scorecard')).not.toContainText('gave up');
});

test('doorknob: deleting a knob and typing it again keeps the fires', async ({ page, play }) => {
  const player = await play('Doorknob');
  await player.field('Keys').fill('1p');
  await player.field('House').fill('D    D             D');
  await player.press('My answer');
  await player.field('Your answer').fill('F    D             F');
  await expect(player.result).toContainText('Right');
  await player.field('House').press('ControlOrMeta+Home');
  await page.keyboard.press('Delete');
  await page.reload();
  await player.field('House').press('ControlOrMeta+Home');
  await page.keyboard.type('D');
  await expect(player.result).toContainText('Right');
});

test('a click on a board that is still catching up is refused in words', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await player.give({ food: scatter(5000, 2000) });
  await expect(player.root.getByText('of 5,000')).toBeVisible();
  await workers.hold();
  await player.root.getByRole('spinbutton').fill('4000');
  await player.canvas.click();
  await expect(player.notice).toContainText('that did not count');
});
