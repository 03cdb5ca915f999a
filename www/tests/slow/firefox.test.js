// A smoke test of each puzzle in Firefox. Playwright drives only its own build, so this uses Puppeteer.

import { launch } from 'puppeteer-core';
import { findBrowser } from '../../scripts/browsers.js';
import { expect, test } from '../fixtures.js';
import { PATIENTLY } from '../golfer.js';

test('each puzzle is typed, solved and painted in Firefox, and each language is golfed', async ({ site }) => {
  test.setTimeout(400_000);
  const browser = await launch({ browser: 'firefox', executablePath: findBrowser('firefox') });
  try {
    const page = await browser.newPage();
    await page.goto(site);
    const inWidget = (read) =>
      page.evaluate(`(${read})(document.querySelector('fairway-puzzle')?.shadowRoot)`).catch(() => undefined);
    const puzzles = [
      ['doorknob', 'keys', '1p', '2 of 7 knobs burn'],
      ['bingo', 'calls', 'n31 n32 n33 n34', 'Wins on call 4, column N'],
      ['slime', 'food', '(0,0) (4,4) (8,0) (4,-4)', '13 cells, proven smallest'],
    ];
    for (const [kind, field, text, result] of puzzles) {
      await page.click(`#tab-${kind}`);
      const box = await page.waitForSelector(`fairway-puzzle >>> [name=${field}]`);
      await expect.poll(() => inWidget((root) => root.querySelector('canvas').width)).toBeGreaterThan(300);
      const before = await inWidget((root) => root.querySelector('canvas').toDataURL());
      await box.evaluate((element) => element.select());
      await box.type(text);
      await expect.poll(() => inWidget((root) => root.querySelector('.result').textContent)).toBe(result);
      await expect.poll(() => inWidget((root) => root.querySelector('canvas').toDataURL())).not.toBe(before);
    }
    await page.click('#tab-bingo');
    await page.locator('fairway-puzzle >>> .tabs button:last-child').click();
    const verdict = () => inWidget((root) => root.querySelector('.run .result').textContent);
    await expect.poll(verdict).toBe('All 200 right');
    for (const language of ['python', 'ruby']) {
      await (await page.$('fairway-puzzle >>> .bar select')).select(language);
      await expect.poll(verdict).not.toBe('All 200 right');
      await expect.poll(verdict, PATIENTLY).toBe('All 200 right');
    }
  } finally {
    await browser.close();
  }
});
