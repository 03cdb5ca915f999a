// A challenge that is embedded with the snippets as they are given.

import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.js';
import { expect, test } from '../fixtures.js';
import { HANDS } from '../hands.js';
import { Player } from '../player.js';

const PUZZLE = {
  food: [
    [0, 0],
    [2, 0],
  ],
  n: 2,
};
const inFrame = (page) => new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'));

async function snippetsFrom(play) {
  const player = await play('Slime');
  await player.give(PUZZLE);
  await player.press('More', 'Embed…');
  await player.field('Mode').selectOption('challenge');
  await expect(player.root.getByText('In an iframe some browsers deny storage')).toBeVisible();
  return {
    script: await player.field('Script snippet').inputValue(),
    frame: await player.field('Iframe snippet').inputValue(),
  };
}

test('a finished challenge is kept, as a tag and as a frame', async ({ page, play, host }) => {
  const { script, frame } = await snippetsFrom(play);
  const site = await host({
    pages: { 'script.html': `<!doctype html>${script}`, 'frame.html': `<!doctype html>${frame}` },
  });
  for (const [name, player] of Object.entries({ script: new Player(page), frame: inFrame(page) })) {
    await page.goto(`${site}${name}.html`);
    await expect(player.result).toContainText('0 cells');
    await HANDS.mouse.slime(player, PUZZLE);
    await expect(player.result).toHaveText('Right: 3 cells, level with par 3');
    await page.reload();
    await expect(player.result).toHaveText('Right: 3 cells, level with par 3');
  }
});

async function expectToSayNotSaving(page, address) {
  // To the browser, this name is another site than the frame's.
  await page.goto(address.replace('127.0.0.1', 'localhost'));
  const player = inFrame(page);
  await expect(player.result).toContainText('0 cells');
  await expect(player.root.evaluate(() => localStorage.length)).rejects.toThrow('SecurityError');

  await player.click(player.cellAmong(PUZZLE.food, [1, 0]));
  await expect(player.notice).toHaveText('Storage is blocked here, so this browser is not saving your work.');
  await player.press('Close this notice');
  await expect(player.button('not saving')).toBeInViewport({ ratio: 1 });
  expect(String((await player.download('not saving', 'Save all my work')).buffer)).toContain('"answer": "[(1,0)]"');
}

test('a sandboxed frame on another site says that it is not saving, and gives the work as a file', async ({
  browser,
  host,
  play,
  site,
}) => {
  const ours = await host({ headers: { 'access-control-allow-origin': '*' } });
  const { frame } = await snippetsFrom(play);
  const sandboxed = frame.replace(site, ours).replace('<iframe', '<iframe sandbox="allow-scripts allow-downloads"');
  const page = await browser.newPage();
  await expectToSayNotSaving(page, `${await host({ pages: { 'a.html': `<!doctype html>${sandboxed}` } })}a.html`);
  await page.close();
});

// Only the whole browser has this setting.
test('so does any frame while third-party cookies are blocked', { tag: '@slow' }, async ({ host, play }, testInfo) => {
  const { frame } = await snippetsFrom(play);
  const profile = testInfo.outputPath('profile');
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify({ profile: { cookie_controls_mode: 1 } }));
  const context = await chromium.launchPersistentContext(profile, { executablePath: findBrowser('chromium') });
  const theirs = await host({ pages: { 'a.html': `<!doctype html>${frame}` } });
  await expectToSayNotSaving(await context.newPage(), `${theirs}a.html`);
  await context.close();
});
