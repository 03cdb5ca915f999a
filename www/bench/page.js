// How long the page takes from an edit to painted pixels, in headless Chromium.

import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/browsers.js';
import { serve } from '../scripts/static-server.js';
import { median, quantile, scatter } from './measure.js';

const ROUNDS = 40;

/**
 * Runs in the page. Times each action's own work and its frame's, and reads a pixel to force the rasteriser.
 * @param {{ action: string, rounds: number }} options
 */
async function timeActions({ action, rounds }) {
  const root = /** @type {ShadowRoot} */ (document.querySelector('fairway-puzzle')?.shadowRoot);
  const canvas = /** @type {HTMLCanvasElement} */ (root.querySelector('canvas'));
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  /** @type {(selector: string, change: (value: string) => string) => void} */
  const type = (selector, change) => {
    const field = /** @type {HTMLInputElement} */ (root.querySelector(selector));
    field.value = change(field.value);
    field.dispatchEvent(new Event('input'));
  };
  /** @type {Record<string, (round: number) => unknown>} */
  const actions = {
    'type a key': () => type('[name=keys]', (keys) => `${keys}k`),
    'move a call': () => type('[name=calls]', (calls) => calls.replace(/^(\S+) (.*)/, '$2 $1')),
    'click a food': () => {
      for (const key of ['ArrowUp', ' ']) canvas.dispatchEvent(new KeyboardEvent('keydown', { key }));
    },
    'type a food': (round) => type('[name=food]', (food) => `${food} (${round},-7)`),
    'drag N': () => type('.count [type=range]', (n) => String(Number(n) - 1)),
    zoom: (round) =>
      canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: round % 2 ? 5 : -5, clientX: 400, clientY: 400 })),
  };
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await new Promise((done) => setTimeout(done, 60));
    // Frame callbacks run in order, so this one and the next bracket the widget's own.
    const frameStart = new Promise((done) => requestAnimationFrame(() => done(performance.now())));
    const start = performance.now();
    actions[action]?.(round);
    // The view renders in a microtask, which is part of the edit's cost.
    for (let turn = 0; turn < 5; turn++) await null;
    canvas.getBoundingClientRect();
    const editing = performance.now() - start;
    await frame();
    canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
    times.push(editing + performance.now() - (await frameStart));
  }
  return times;
}

/**
 * The tab, the action, and for slime the food.
 * @type {[string, string, [number, number][]?][]}
 */
const SCENARIOS = [
  ['Doorknob', 'type a key'],
  ['Bingo', 'move a call'],
  ['Slime', 'click a food', scatter(20, 6000)],
  ['Slime', 'click a food', scatter(1000, 60)],
  ['Slime', 'click a food', scatter(1000, 1100)],
  ['Slime', 'type a food', scatter(1000, 1100)],
  ['Slime', 'drag N', scatter(1000, 1100)],
  ['Slime', 'zoom', scatter(1000, 1100)],
  ['Slime', 'drag N', scatter(10_000, 2000)],
  ['Slime', 'zoom', scatter(10_000, 2000)],
  ['Slime', 'zoom', scatter(100_000, 2000)],
];

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const rows = [];
for (const [tab, action, food] of SCENARIOS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(site.url);
  await page.getByRole('tab', { name: tab }).click();
  await page.locator('canvas').waitFor();
  if (food)
    await page
      .locator('fairway-puzzle')
      .evaluate((element, puzzle) => void Object.assign(element, { puzzle }), { food });
  await page.locator('.stage:not(.busy) canvas').waitFor();
  await page.locator('.search.searching').waitFor({ state: 'detached' });
  const result = await page.locator('.result').textContent();
  const times = await page.evaluate(timeActions, { action, rounds: ROUNDS });
  rows.push({
    action,
    foods: food?.length ?? '',
    result,
    'median ms': Number(median(times).toFixed(1)),
    '90% ms': Number(quantile(times, 0.9).toFixed(1)),
  });
  await page.close();
}
console.table(rows);
await browser.close();
site.close();
