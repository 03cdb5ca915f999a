// Other origins, sandboxes, strict policies, a file on disk, and the download budget.

import { BUDGETS, gzippedKilobytes } from '../../scripts/weight.js';
import { article, expect, mostWorkers, test } from '../fixtures.js';
import { Player } from '../player.js';

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const PROVEN = '38 cells, proven smallest';

async function expectSearchToEnd(player) {
  await player.press('Example 7');
  await expect(player.result).toHaveText(PROVEN);
}

for (const [name, { files, kilobytes }] of Object.entries(BUDGETS)) {
  test(`the ${name} is within ${kilobytes} kB`, () => expect(gzippedKilobytes(files)).toBeLessThanOrEqual(kilobytes));
}

test('the first load fetches nothing that the budget leaves out', async ({ page, play }) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname.split('/').at(-1) || 'index.html'));
  await expectSearchToEnd(await play('Slime'));
  expect(BUDGETS['first load'].files).toEqual(expect.arrayContaining([...fetched]));
});

test('both snippets of the Embed dialog work from another origin, the iframe in a sandbox', async ({
  page,
  play,
  host,
}) => {
  const player = await play('Slime');
  await player.press('Example 7', 'More', 'Embed…');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.result')).toHaveText(PROVEN);
  await dialog.getByLabel('Mode').selectOption('view');
  await dialog.getByLabel('Layout').selectOption('full');
  await expect(dialog.getByLabel('Food', { exact: true })).not.toBeEditable();
  const snippet = (name) => dialog.getByLabel(name, { exact: true }).inputValue();
  const frame = (await snippet('Iframe snippet')).replace('<iframe', '<iframe sandbox="allow-scripts"');

  await page.goto(
    `${await host({ pages: { 'a.html': `<!doctype html>${await snippet('Script snippet')}${frame}` } })}a.html`,
  );
  await expect(new Player(page).result).toHaveText(PROVEN);
  expect(mostWorkers(page)).toBeGreaterThan(0);
  const framed = new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'));
  await framed.canvas.scrollIntoViewIfNeeded();
  await expect(framed.result).toHaveText(PROVEN);
  await expect(page.frameLocator('iframe').getByRole('tablist')).toBeHidden();
  await framed.expectToSee('slime');
});

test('the page and the example article work, styled, under a strict policy', async ({ page, host }) => {
  const site = await host({ headers: { 'content-security-policy': STRICT } });
  const complaints = [];
  page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()),
  );
  await page.goto(site);
  await page.getByRole('tab', { name: 'Slime' }).click();
  await expectSearchToEnd(new Player(page));
  await page.goto(`${site}example.html`);
  await expect(page.locator('.result').first()).toHaveText('Right: the house can end like this');
  await expect(page.locator('.result').first()).toHaveCSS('font-weight', '700');
  await page.locator('canvas').last().scrollIntoViewIfNeeded();
  await expect(page.locator('.result').last()).not.toContainText('…');
  expect(mostWorkers(page)).toBeGreaterThan(0);
  expect(complaints).toEqual([]);
});

test('a host that answers for the wasm with a page of its own does not stop ours', async ({ page, host }) => {
  await page.goto(await host({ pages: { 'fairway.wasm': '<!doctype html><title>Not found</title>' } }));
  await expect(new Player(page).result).toHaveText('0 of 7 knobs burn');
});

test('a policy that forbids wasm gets a message that names the keyword', async ({ page, host }) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="bingo"></fairway-puzzle>') };
  const site = await host({ pages, headers: { 'content-security-policy': "default-src 'self'" } });
  for (const name of ['a.html', 'index.html']) {
    await page.goto(site + name);
    await expect(page.locator('fairway-puzzle').getByRole('alert')).toContainText("'wasm-unsafe-eval'");
  }
});

test('the single file works from disk and asks for nothing', async ({ page }) => {
  const file = new URL('../../../dist/fairway.html', import.meta.url).href;
  const asked = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await page.goto(file);
  await page.getByRole('tab', { name: 'Slime' }).click();
  await expectSearchToEnd(new Player(page));
  expect([asked, mostWorkers(page)]).toEqual([[file], 1]);
});
