// How much longer the page takes to start, and to save an edit, when storage holds 2,000 records than when it has none.

import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/browsers.js';
import { serve } from '../scripts/static-server.js';
import { median } from './measure.js';

const RECORDS = 2000;
const VISITS = 41;
const MAX_RATIO = 1.2;

/**
 * Runs in the page. Nine records in ten are holes of the days before today, with no day missed, so the streak reads
 * them. The rest are links.
 * @param {number} count
 */
function fillStorage(count) {
  const result = { strokes: 4, par: 4, hints: 0, gaveUp: false };
  const doc = { answer: '(0,0) '.repeat(40), score: JSON.stringify({ moves: 4, finish: result, result }) };
  for (let at = 0; at < count; at++) {
    const date = new Date(Date.now() - 86_400_000 * (1 + Math.floor(at / 3))).toISOString().slice(0, 10);
    const key = at < 0.9 * count ? `round.${date}.${['doorknob', 'bingo', 'slime'][at % 3]}` : `link.${at}`;
    localStorage.setItem(`fairway.${key}`, JSON.stringify({ version: 1, doc, usedAt: at }));
  }
}

/**
 * Runs in the page, from its start.
 * @returns {Promise<number>} when the first result was on the page
 */
async function started() {
  while (!document.querySelector('fairway-puzzle')?.shadowRoot?.querySelector('.result'))
    await new Promise((done) => setTimeout(done));
  return performance.now();
}

/** Runs in the page. The clock is too coarse for one save, so this adds up many. */
function saveMany() {
  const box = document.querySelector('fairway-puzzle')?.shadowRoot?.querySelector('textarea');
  if (!box) throw new Error('The page has no text box.');
  const saves = 200;
  let spent = 0;
  for (let save = 0; save < saves; save++) {
    box.value = `${save}`;
    box.dispatchEvent(new Event('input'));
    const start = performance.now();
    // The page saves at once when it is left.
    dispatchEvent(new Event('pagehide'));
    spent += performance.now() - start;
  }
  return spent / saves;
}

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });

/** @param {number} count */
async function pageWith(count) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(fillStorage, count);
  await page.addInitScript(`if (document.contentType === 'text/html') window.started = (${started})()`);
  return page;
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} address
 * @returns {Promise<number>}
 */
async function start(page, address) {
  await page.goto(site.url + address);
  return page.evaluate('window.started');
}

/** @type {Record<string, (page: import('@playwright/test').Page) => Promise<number>>} */
const TASKS = {
  'start on a draft': (page) => start(page, ''),
  'save an edit': (page) => start(page, '').then(() => page.evaluate(saveMany)),
  // This comes last, because the page reopens on the round once it has been left there.
  'start on the round': (page) => start(page, '#round'),
};

const empty = await pageWith(0);
const full = await pageWith(RECORDS);
const rows = [];
for (const [task, run] of Object.entries(TASKS)) {
  /** @param {import('@playwright/test').Page} page */
  const time = async (page) => {
    const ms = await run(page);
    // Leave the site, so that its background work does not slow the other page.
    await page.goto('about:blank');
    return ms;
  };
  const emptyTimes = [];
  const fullTimes = [];
  // The pages take turns, so that a busy moment slows them alike.
  for (let visit = 0; visit < VISITS; visit++) {
    emptyTimes.push(await time(empty));
    fullTimes.push(await time(full));
  }
  const emptyMs = median(emptyTimes);
  const fullMs = median(fullTimes);
  const ratio = fullMs / emptyMs;
  rows.push({
    task,
    'none, ms': Number(emptyMs.toPrecision(3)),
    [`${RECORDS}, ms`]: Number(fullMs.toPrecision(3)),
    ratio: Number(ratio.toFixed(2)),
    [`within ${MAX_RATIO}`]: ratio <= MAX_RATIO,
  });
}
console.table(rows);
await browser.close();
site.close();
