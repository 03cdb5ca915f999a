// How long the Golf screen takes from the last key to 200 verdicts on screen, and the memory that it holds meanwhile,
// in headless Chromium.

import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/browsers.js';
import { serve } from '../scripts/static-server.js';
import { median } from './measure.js';

const ROUNDS = { javascript: 15, python: 5, ruby: 5 };
const ROUNDS_OF_FULL_PROGRAM = 3;
/** Too short for a new interpreter to be ready, so that its start is in the times. */
const PAUSE_MS = 100;
const EDITS = 100;

/** @type {Record<string, (starter: string) => string>} The same starter, reading JSON and printing its answer. */
const FULL_PROGRAMS = {
  javascript: (starter) => `console.log((${starter})(...Object.values(JSON.parse(prompt()))))`,
  python: (starter) => `${starter}
given = [[*map(tuple, value)] if name == 'food' else value for name, value in eval(input()).items()]
print(list(${starter.match(/def (\w+)/)?.[1]}(*given)))`,
  ruby: (starter) => `p ${starter}[*eval(gets).values]`,
};

/** Runs in the page. Marks the time that the workers say the program itself has taken on each case. */
function markProgramTimes() {
  globalThis.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => {
        if (data.ending) performance.measure('case', { start: 0, duration: data.ms });
      });
    }
  };
}

/** Runs in the page. Gives the time from the next key to the frame that shows a finished run. */
function timeNextRun() {
  const root = /** @type {ShadowRoot} */ (document.querySelector('fairway-puzzle')?.shadowRoot);
  const isDone = () => root.querySelector('.result')?.textContent === 'All 200 right';
  /** @param {() => boolean} isMet */
  const until = async (isMet) => {
    while (!isMet()) await new Promise((done) => requestAnimationFrame(done));
  };
  const key = new Promise((done) => addEventListener('keydown', (event) => done(event.timeStamp), { capture: true }));
  const times = key.then(async (start) => {
    performance.clearMeasures();
    await until(() => !isDone());
    await until(isDone);
    const cases = performance.getEntriesByName('case').slice(0, 200);
    const programMs = cases.reduce((sum, { duration }) => sum + duration, 0);
    return { totalMs: performance.now() - start, programMs };
  });
  return { times };
}

const site = await serve();
const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.addInitScript(markProgramTimes);
await page.goto(site.url);
const editor = page.getByRole('textbox', { name: 'My program' });
const untilPassed = () => page.locator('.result', { hasText: 'All 200 right' }).waitFor({ timeout: 120_000 });

/**
 * @param {string} tab
 * @param {string} language
 */
async function open(tab, language) {
  await page.getByRole('tab', { name: tab }).click();
  await page.getByRole('button', { name: 'Golf' }).click();
  await page.getByLabel('Programming language').selectOption(language);
  await untilPassed();
}

/**
 * Types a space in each round, and gives the median times.
 * @param {number} rounds
 */
async function timeEdits(rounds) {
  await editor.press('Control+End');
  /** @type {{ totalMs: number, programMs: number }[]} */
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await page.waitForTimeout(PAUSE_MS);
    const timing = await page.evaluateHandle(timeNextRun);
    await page.keyboard.press('Space');
    times.push(await timing.evaluate(({ times }) => times));
  }
  return {
    totalMs: Math.round(median(times.map(({ totalMs }) => totalMs))),
    programMs: Math.round(median(times.map(({ programMs }) => programMs))),
  };
}

/** The resident memory of all the browser's pages and frames. */
async function residentMegabytes() {
  await page.waitForTimeout(3000);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(readFileSync(`/proc/${id}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)?.[1]));
  return Math.round(kilobytes.reduce((sum, size) => sum + size) / 1000);
}

const times = [];
const memory = [];
for (const [language, rounds] of Object.entries(ROUNDS)) {
  for (const tab of ['Doorknob', 'Slime', 'Bingo']) {
    await open(tab, language);
    const starter = await editor.evaluate((box) => [...box.children].map((line) => line.textContent).join('\n'));
    const asFunction = await timeEdits(rounds);
    await page.getByLabel('Arguments').selectOption('stdin-json');
    await editor.fill(FULL_PROGRAMS[language]?.(starter) ?? '');
    await untilPassed();
    const asFullProgram = await timeEdits(ROUNDS_OF_FULL_PROGRAM);
    times.push({
      language,
      starter: tab,
      'the program, ms': asFunction.programMs,
      'function, ms': asFunction.totalMs,
      'full program, ms': asFullProgram.totalMs,
    });
    await page.getByLabel('Arguments').selectOption({ index: 0 });
    await editor.fill(starter);
    await untilPassed();
  }
  // Only Linux tells a process's memory in this way.
  if (!existsSync('/proc/self/status')) continue;
  await timeEdits(10);
  const before = await residentMegabytes();
  await timeEdits(EDITS);
  memory.push({ language, 'MB at first': before, [`MB after ${EDITS} more edits`]: await residentMegabytes() });
}
console.table(times);
console.table(memory);
await browser.close();
site.close();
