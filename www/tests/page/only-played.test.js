// A puzzle needs neither a solver nor Golf. Here doorknob stands for such a one, with those two parts taken away.

import { readFileSync } from 'node:fs';
import { expect, heard, listen, test } from '../fixtures.js';
import { api, HANDS } from '../hands.js';
import { Player } from '../player.js';

const HOLE = api.doorknob.hole({ seed: 1, level: 1 }).puzzle;

/** A built script, with the end of the first puzzle's object cut off. */
function withoutSolver(name) {
  const script = readFileSync(new URL(`../../../dist/${name}`, import.meta.url), 'utf8');
  const cut = script.replace(/(kind:"doorknob",english:.*?,game:[\w$]+),solver:[\w$]+,golf:[\w$]+/, '$1');
  expect(cut.length).toBeLessThan(script.length);
  return cut;
}

test('in an article it is a challenge with no text fields, whatever the tag asks for', async ({ page, host }) => {
  const html =
    '<!doctype html><fairway-puzzle kind="doorknob" mode="play"></fairway-puzzle><script src="embed.js"></script>';
  await listen(page);
  await page.goto(`${await host({ pages: { 'a.html': html, 'embed.js': withoutSolver('embed.js') } })}a.html`);
  const player = new Player(page);
  await expect(player.button('Give up')).toBeVisible();
  await expect(player.root.getByRole('textbox')).toHaveCount(0);
  await HANDS.mouse.doorknob(player, HOLE);
  expect(await heard(page, 'finish')).toMatchObject([{ kind: 'doorknob', gaveUp: false }]);
});

test('on the page it has no tab and no Golf, and is played by link and in the round', async ({ page, host }) => {
  const site = await host({ pages: { 'page.js': withoutSolver('page.js') } });
  const player = new Player(page);
  await page.goto(`${site}#${api.link.encode({ kind: 'doorknob', puzzle: HOLE })}`);
  await expect(page.getByRole('tab')).toHaveText(['Bingo', 'Slime', 'Round']);
  await expect(player.button('Golf')).toHaveCount(0);
  await HANDS.mouse.doorknob(player, HOLE);
  await expect(player.result).toContainText('level with par');
  await page.getByRole('tab', { name: 'Bingo' }).click();
  await expect(player.field('Calls')).toBeEditable();

  await page.goto(`${site}#round.2026-01-05.doorknob`);
  await HANDS.mouse.doorknob(player, api.round('2026-01-05').holes[0].puzzle);
  await expect(player.button('Next')).toBeVisible();
});
