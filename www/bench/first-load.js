// How long a first visit takes on Slow 4G, from the start of the navigation to the frame and to the first board.

import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/browsers.js';
import { serve } from '../scripts/static-server.js';
import { median, quantile } from './measure.js';

const VISITS = 9;
const TARGETS_MS = { frame: 1000, board: 2500 };
/** 1.6 Mbit/s down, 750 kbit/s up, and 150 ms a round trip. */
const SLOW_4G = { offline: false, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8, latency: 150 };

/**
 * Runs in the page, from its start.
 * @returns {Promise<number>} when the first frame with a result and a painted board was done
 */
async function firstBoard() {
  while (performance.now() < 30_000) {
    // A task that is queued in a frame runs once that frame is painted.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const root = document.querySelector('fairway-puzzle')?.shadowRoot;
    const canvas = root?.querySelector('.result') && root.querySelector('canvas');
    if (!canvas?.width || !canvas.height) continue;
    // Reading pixels forces the rasteriser.
    const middleRow = canvas.getContext('2d')?.getImageData(0, canvas.height / 2, canvas.width, 1);
    if (middleRow?.data.some(Boolean)) return performance.now();
  }
  throw new Error('No board was painted.');
}

/** Runs in the page, once it has a board. */
function frameAndShift() {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  return { frame: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Number.NaN, shift };
}

const site = await serve({ isGzipped: true });
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
/** @type {Record<'frame' | 'wasm' | 'board' | 'shift', number[]>} */
const measured = { frame: [], wasm: [], board: [], shift: [] };
for (let visit = 0; visit < VISITS; visit++) {
  // Each page has a context of its own, so all its caches are cold.
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.addInitScript(`window.firstBoard = (${firstBoard})()`);
  await page.goto(site.url, { waitUntil: 'commit' });
  measured.board.push(await page.evaluate('window.firstBoard'));
  const wasm = "performance.getEntriesByType('resource').find(({ name }) => name.includes('.wasm'))";
  measured.wasm.push(await page.evaluate(`${wasm}.responseEnd`));
  const { frame, shift } = await page.evaluate(frameAndShift);
  measured.frame.push(frame);
  measured.shift.push(shift);
  await page.close();
}
await browser.close();
site.close();

/** @param {number[]} times */
const row = (times) => ({
  'best ms': Math.round(quantile(times, 0)),
  'median ms': Math.round(median(times)),
  'worst ms': Math.round(quantile(times, 1)),
});
console.table({ frame: row(measured.frame), 'wasm downloaded': row(measured.wasm), board: row(measured.board) });
for (const name of /** @type {const} */ (['frame', 'board'])) {
  const isWithin = median(measured[name]) < TARGETS_MS[name];
  console.log(`The median ${name} is ${isWithin ? 'within' : 'OVER'} ${TARGETS_MS[name]} ms.`);
}
console.log(`The largest layout shift of any visit is ${quantile(measured.shift, 1)}.`);
