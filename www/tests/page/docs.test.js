import { MANUAL, samplesIn } from '../docs.js';
import { expect, heard, listen, test } from '../fixtures.js';
import { Player } from '../player.js';

test('every tag in the manual shows its board', async ({ page, host }) => {
  const samples = MANUAL.flatMap(samplesIn).filter(({ language }) => language === 'html');
  expect(samples).toHaveLength(2);
  await listen(page);
  for (const { code } of samples) {
    const html = `<!doctype html>${code.replaceAll('https://your.site/fairway/', '')}`;
    await page.goto(`${await host({ pages: { 'sample.html': html } })}sample.html`);
    for (const tag of await page.locator('fairway-puzzle').all())
      await expect(new Player(page, tag).canvas).toBeVisible();
    expect(await heard(page, 'error')).toEqual([]);
  }
});
