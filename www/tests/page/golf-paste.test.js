// Outputs that are pasted from a program in any other language.

import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { load } from '../../../dist/index.js';
import { drop, expect, frozen, test, withSaved } from '../fixtures.js';
import { Golfer } from '../golfer.js';

const api = await load();

const PROGRAMS = {
  Doorknob: {
    solve: (puzzle) => api.doorknob.solve(puzzle).house,
    print: (house) => house.join('\n'),
    wrong: '["D"]',
  },
  Bingo: {
    solve: (puzzle) => api.bingo.solve(puzzle).card,
    print: (card) => card.map((row) => row.join(' ')).join('\n'),
    wrong: JSON.stringify(Array(5).fill([1, 1, 1, 1, 1])),
  },
  Slime: {
    solve: (puzzle) => api.slime.solve(puzzle, { timeLimitMs: 0 }).cells,
    print: (cells) => inspect(cells, { maxArrayLength: null }),
    wrong: '[[50,50]]',
  },
};

for (const [tab, { solve, print, wrong }] of Object.entries(PROGRAMS)) {
  test(`${tab}: outputs are judged as they are printed, or not at all`, async ({ page, play }) => {
    const golfer = await Golfer.at(await play(tab), 'other');
    await golfer.field('Notation').selectOption('JSON');
    const [file] = await Promise.all([page.waitForEvent('download'), golfer.press('Download')]);
    const lines = readFileSync(await file.path(), 'utf8').trim();
    const puzzles = lines.split('\n').map((line) => JSON.parse(line));
    expect(puzzles).toEqual(api[tab.toLowerCase()].cases({ count: 200 }));
    const answers = puzzles.map(solve);
    const paste = (parts) => drop(page.locator('footer'), `${parts.join('\n')}\n`);

    await paste(answers.map(print));
    await golfer.expectVerdict('All 200 right');
    const outputs = answers.map((answer) => JSON.stringify(answer));
    await paste(outputs.with(5, wrong).with(8, '<b>oops').with(140, wrong));
    await golfer.expectVerdict('197 of 200 right');
    await expect(golfer.case).toContainText(/^Case (6|141)Wrong/);
    await expect(golfer.root.getByRole('row').nth(2)).toContainText(/9Unreadable.*line 9,/);
    await expect(golfer.root.getByRole('row').nth(4)).toContainText('Right');
    await paste(outputs.slice(0, -1));
    await golfer.expectVerdict(/^Nothing is judged: found 199 answers for 200 cases\..*blank line/);
    await expect(golfer.root.getByRole('row')).toHaveCount(0);
    await golfer.field('Seed').fill('2');
    await golfer.expectVerdict(/^These outputs are for seed 1/);
    await expect(golfer.root.getByText(`fairway test ${tab.toLowerCase()} --seed 2 -- ./program`)).toBeVisible();
    await golfer.field('Seed').fill('-1');
    await golfer.expectVerdict('No result until the error is mended');
  });
}

test('a batch that was saved for the first cases is still judged by them', async ({ page, site }) => {
  const saved = frozen('storage-v1-batch');
  await withSaved(page, saved);
  await page.goto(site);
  const golfer = new Golfer(page);
  for (const tab of Object.keys(PROGRAMS)) {
    await page.getByRole('tab', { name: tab }).click();
    await expect(golfer.field('Your outputs')).toHaveValue(saved[`fairway.draft.${tab.toLowerCase()}`].doc.outputs);
    await golfer.expectVerdict('19 of 20 right');
  }
  await golfer.choose('other');
  await golfer.expectVerdict('No outputs yet');
  await golfer.choose('Saved outputs');
  await golfer.expectVerdict('19 of 20 right');
});

test('several saved batches each open with their own cases', async ({ page, play }) => {
  const saved = frozen('storage-v1-golf-outputs')['fairway.golf.slime'];
  await withSaved(page, { 'fairway.golf.slime': { ...saved, language: 'other' } });
  const golfer = await Golfer.at(await play('Slime'), 'other');
  for (const number of [1, 2]) {
    await golfer.choose(`Saved outputs ${number}`);
    await expect(golfer.field('Your outputs')).toHaveValue(`[${number}]`);
    await expect(golfer.field('Seed')).toHaveValue('7');
  }
  await golfer.choose('other');
  await expect(golfer.field('Seed')).toHaveValue('3');
});
