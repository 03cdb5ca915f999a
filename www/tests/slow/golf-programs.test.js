// The page's verdict on a posted program is that of a native interpreter.

import { expect, test } from '../fixtures.js';
import { Golfer } from '../golfer.js';
import { PROGRAMS } from '../programs/index.js';

for (const [language, programs] of Object.entries(PROGRAMS)) {
  // One page for all of them, so that each also has every earlier one to be spoilt by.
  test(`${language}: each program has its native verdict`, async ({ page, play }) => {
    test.setTimeout(600_000);
    const player = await play('Bingo');
    for (const { name, kind, shape, answer, call, before, code, right, says } of programs) {
      await test.step(name, async () => {
        await page.getByRole('tab', { name: kind }).click();
        const golfer = await Golfer.at(player, language);
        await golfer.field('Time limit').selectOption('60');
        await golfer.write('');
        await golfer.field('Arguments').selectOption(shape);
        await golfer.field('The answer is').selectOption(answer);
        if (!shape.startsWith('stdin-')) await golfer.field('Called as').fill(call);
        if (before) await golfer.verdictOn(before);
        const verdict = await golfer.verdictOn(code);
        expect.soft(verdict, name).toMatch(right ? /^All 200 right$/ : /^\d+ of 200 right$|called again$/);
        if (says) await expect.soft(golfer.root.locator('.golf'), name).toContainText(says);
      });
    }
  });
}
