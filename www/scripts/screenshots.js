// Takes the pictures in docs/images, and draws the icons and the preview for links in www/static.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './browsers.js';
import { serve } from './static-server.js';

/** @type {[string, 'light' | 'dark'][]} */
const SHOTS = [
  ['Doorknob', 'light'],
  ['Bingo', 'light'],
  ['Slime', 'dark'],
];
/** The opening puzzles have nothing to see yet. @type {Record<string, string>} */
const EXAMPLES = { Doorknob: 'Example 2', Bingo: 'Example 1', Slime: 'Example 7' };
const ROUND_DATE = '2026-12-18';
const PAPER = '#f7f1e5';
const ICON = `data:image/svg+xml;base64,${readFileSync('www/static/icon.svg', 'base64')}`;

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });

/**
 * @param {string} tab
 * @param {import('@playwright/test').BrowserContextOptions} options
 */
async function open(tab, options) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(site.url);
  await page.getByRole('tab', { name: tab }).click();
  if (EXAMPLES[tab]) await page.getByRole('button', { name: EXAMPLES[tab] }).click();
  await page.locator('.result').first().waitFor();
  await page.waitForTimeout(500);
  return page;
}

/**
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @param {string} html
 */
async function draw(name, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0">${html}`);
  await page.screenshot({ path: `www/static/${name}`, omitBackground: true });
  await page.close();
}

/** @param {string[]} boards PNG pictures in base 64, of any shape */
function preview(boards) {
  return `<style>
      main { height: 630px; padding: 48px 40px; box-sizing: border-box; background: ${PAPER}; color: #2b2520;
        display: grid; grid-template: auto auto minmax(0, 1fr) / repeat(3, minmax(0, 1fr)); gap: 0 24px;
        place-items: center; font: 30px system-ui, sans-serif }
      h1, p { grid-column: 1 / -1; margin: 0 }
      h1 { display: flex; align-items: center; font-size: 76px; letter-spacing: -0.02em }
      p { margin-bottom: 36px }
      main > img { width: 100%; height: 100%; object-fit: contain }
    </style>
    <main>
      <h1><img src="${ICON}" width="92">Fairway</h1>
      <p>Three code-golf puzzles to play, solve and judge</p>
      ${boards.map((board) => `<img src="data:image/png;base64,${board}">`).join('')}
    </main>`;
}

const boards = [];
for (const [tab, colorScheme] of SHOTS) {
  const wide = await open(tab, { viewport: { width: 1280, height: 780 }, colorScheme });
  await wide.screenshot({ path: `docs/images/${tab.toLowerCase()}.png` });
  await wide.close();
  // A phone's boards are upright, so three fit side by side.
  const narrow = await open(tab, { viewport: { width: 400, height: 800 }, deviceScaleFactor: 2 });
  await narrow.locator('.tip').evaluateAll((tips) => {
    for (const tip of tips) tip.remove();
  });
  boards.push((await narrow.locator('canvas').first().screenshot()).toString('base64'));
  await narrow.close();
}
const round = await open('Round', { viewport: { width: 1280, height: 780 } });
await round.goto(`${site.url}#round.${ROUND_DATE}`);
await round.getByRole('button', { name: 'No, thanks' }).click();
for (const kind of ['Doorknob', 'Bingo', 'Slime', 'Hidden knobs']) {
  await round.getByRole('button', { name: kind, exact: true }).click();
  await round.locator('.result', { hasText: /par \d/ }).waitFor();
  await round.locator('fairway-puzzle').evaluate(async (element) => {
    const fairway = await (await import(new URL('index.js', location.href).href)).load();
    const { puzzle } = /** @type {HTMLElement & { puzzle: unknown }} */ (element);
    const { house, card, cells } = fairway[String(element.getAttribute('kind'))].solve(puzzle);
    Object.assign(element, { answer: house ?? card ?? cells });
  });
  await round.locator('.badge').waitFor();
}
await round.screenshot({ path: 'docs/images/round.png' });
await draw('preview.png', 1200, 630, preview(boards));
for (const size of [192, 512]) await draw(`icon-${size}.png`, size, size, `<img src="${ICON}" width="${size}">`);
// A mask may cut away all but a circle of four fifths of the width.
const padded = `<img src="${ICON}" width="320" style="padding: 96px; background: ${PAPER}">`;
await draw('icon-maskable.png', 512, 512, padded);
await browser.close();
site.close();
