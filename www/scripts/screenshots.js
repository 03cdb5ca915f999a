// Takes the pictures in docs/images.

import { chromium } from '@playwright/test';
import { findBrowser } from './browsers.js';
import { serve } from './static-server.js';

/** @type {[string, 'light' | 'dark'][]} */
const SHOTS = [
  ['Doorknob', 'light'],
  ['Bingo', 'light'],
  ['Slime', 'dark'],
];

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
for (const [tab, colorScheme] of SHOTS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 780 }, colorScheme, reducedMotion: 'reduce' });
  await page.goto(site.url);
  await page.getByRole('tab', { name: tab }).click();
  await page.locator('.result').waitFor();
  await page.waitForTimeout(500);
  await page.screenshot({ path: `docs/images/${tab.toLowerCase()}.png` });
}
await browser.close();
site.close();
