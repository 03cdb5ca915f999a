// The board on someone's site: its size, its snippets and its manners.

import { readFileSync } from 'node:fs';
import { load } from '../../../dist/index.js';
import { article, drop, expect, frozen, test } from '../fixtures.js';
import { Player } from '../player.js';

const { link } = await load();
const TABS = ['Doorknob', 'Bingo', 'Slime'];
const DISH = link.encode({ kind: 'slime', puzzle: { food: '(-1,0) (1,0)', n: 2 } });
const TEXT = '<p>Some words of the article, which must stay where they are.</p>'.repeat(30);

async function open({ page, host }, body) {
  await page.goto(`${await host({ pages: { 'a.html': article(body) } })}a.html`);
  return new Player(page);
}

/** The widget's visible parts that reach outside it. */
function spilt(element) {
  const { left, right, bottom } = element.getBoundingClientRect();
  const parts = element.shadowRoot.querySelectorAll('button, input, canvas, .result, .goal p');
  const spills = ({ width, ...box }) => width > 0 && (box.left < left || box.right > right || box.bottom > bottom + 1);
  return [...parts].filter((part) => spills(part.getBoundingClientRect().toJSON())).map((part) => part.outerHTML);
}

async function snippets(player, choices = {}) {
  await player.press('More', 'Embed…');
  const dialog = player.page.getByRole('dialog');
  for (const [label, value] of Object.entries(choices))
    await dialog.getByLabel(label, { exact: true }).selectOption(value);
  return Promise.all(
    ['Script snippet', 'Iframe snippet'].map((name) => dialog.getByLabel(name, { exact: true }).inputValue()),
  );
}

test('the layout "board" is at most 680 px tall at 560, fits 240, and has no text field', async ({ page, host }) => {
  const tags = ['doorknob', 'bingo', 'slime'].flatMap((kind) =>
    ['play', 'view', 'challenge'].flatMap((mode) =>
      ['en', 'uk'].map(
        (lang) => `<fairway-puzzle kind="${kind}" layout="board" mode="${mode}" lang="${lang}"></fairway-puzzle>`,
      ),
    ),
  );
  await open({ page, host }, `<meta charset="utf-8">${tags.join('')}`);
  await expect(page.locator('[part=status]')).toHaveCount(18);
  await expect(page.locator('textarea, input[type=number]')).toHaveCount(0);
  for (const width of [560, 240]) {
    await page.locator('body').evaluate((body, width) => body.setAttribute('style', `width:${width}px`), width);
    await new Player(page, page.locator('fairway-puzzle').first()).painted();
    for (const widget of await page.locator('fairway-puzzle').all()) {
      expect((await widget.boundingBox()).height).toBeLessThanOrEqual(680);
      expect(await widget.evaluate(spilt)).toEqual([]);
    }
  }
});

test('a challenge is played to the end at 240 px, and its parts can be styled', async ({ page, host }) => {
  const style =
    '<style>body { width: 240px } ::part(status) { font-style: italic } ::part(board) { opacity: 0.9 }</style>';
  const player = await open(
    { page, host },
    `${style}<fairway-puzzle code="${DISH}" layout="board" mode="challenge"></fairway-puzzle>`,
  );
  await player.drag(player.cell(-1, 0), player.cell(2, 0));
  await player.press('Show why');
  await expect(player.root.getByText('(2, 0) can be taken away')).toBeVisible();
  await player.click(player.cell(2, 0));
  await expect(player.result).toHaveText('Right: 3 cells, level with par 3');
  await expect(player.result).toHaveCSS('font-style', 'italic');
  await expect(player.root.locator('[part=board]')).toHaveCSS('opacity', '0.9');
});

for (const layout of ['board', 'full']) {
  test(`the script snippet for "${layout}" keeps its place while the script is late`, async ({ page, play, host }) => {
    test.slow();
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) window.shift += value;
      }).observe({ type: 'layout-shift', buffered: true });
    });
    await page.route('**/embed.js', async (route) => {
      await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
      await route.continue();
    });
    for (const tab of TABS) {
      const [script] = await snippets(await play(tab), layout === 'full' ? { Layout: 'full' } : {});
      expect(script).toMatch(new RegExp(`layout="${layout}".* lang="en"`));
      const site = await host({ pages: { 'a.html': `<!doctype html><p>A start.</p>${script}${TEXT}` } });
      for (const width of [390, 1100]) {
        await page.setViewportSize({ width, height: 800 });
        await page.goto(`${site}a.html`);
        await expect(new Player(page).result).toBeVisible();
        await new Player(page).painted();
        expect(await page.evaluate(() => window.shift), `${tab} at ${width}`).toBeLessThan(0.05);
      }
    }
  });
}

test('the iframe snippet shows the whole widget at every width, with no scrolling inside', async ({
  page,
  play,
  host,
}) => {
  for (const tab of TABS) {
    const player = await play(tab);
    await player.press('My answer', { Doorknob: 'Both of a tie', Bingo: 'Wins late', Slime: 'Spare corners' }[tab]);
    const [, frame] = await snippets(player);
    await page.goto(`${await host({ pages: { 'a.html': `<!doctype html><body style="margin:0">${frame}` } })}a.html`);
    const framed = new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'));
    for (const width of [320, 390, 480, 560, 760, 900, 1100]) {
      await page.setViewportSize({ width, height: 900 });
      await framed.painted();
      const overflow = () =>
        ['Width', 'Height'].map((side) => document.documentElement[`scroll${side}`] - window[`inner${side}`]);
      expect([await framed.root.evaluate(overflow), await framed.root.evaluate(spilt)], `${tab} at ${width}`).toEqual([
        [0, 0],
        [],
      ]);
      expect((await framed.canvas.boundingBox()).height).toBeGreaterThan(180);
    }
  }
});

test('Copy works in the iframe', async ({ context, page, play, host }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const [, frame] = await snippets(await play('Bingo'));
  await page.goto(`${await host({ pages: { 'a.html': `<!doctype html>${frame}` } })}a.html`);
  const framed = new Player(page, page.frameLocator('iframe').locator('fairway-puzzle'));
  await framed.press('More', 'Share', 'Copy: Link');
  await expect(framed.root.getByText('Copied.')).toBeVisible();
});

test('typing never reaches the host, and a view leaves its keys to the article', async ({ page, host }) => {
  const listen = `<script>keys = []; for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => keys.push(key))</script>`;
  const tags =
    '<fairway-puzzle kind="slime" layout="board" mode="view"></fairway-puzzle><fairway-puzzle kind="doorknob"></fairway-puzzle>';
  await open({ page, host }, listen + tags + TEXT);
  const [view, play] = [0, 1].map((at) => new Player(page, page.locator('fairway-puzzle').nth(at)));
  await view.canvas.click();
  for (const key of ['ArrowDown', 'PageDown', 'Space']) {
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  }
  await page.evaluate('keys.length = 0');
  await play.field('Keys').pressSequentially('s/');
  await play.canvas.press('j');
  await play.canvas.press('Escape');
  expect(new Set(await page.evaluate('keys'))).toEqual(new Set(['Escape']));
});

test('Share points at "home", offers no link without one, and warns of a link to a disk', async ({ page, host }) => {
  const script = readFileSync(new URL('../../../dist/embed.js', import.meta.url), 'utf8');
  const pages = {
    'a.html': `<!doctype html><fairway-puzzle code="${DISH}"></fairway-puzzle><script>${script}</script>`,
  };
  const site = await host({ pages });
  await page.goto(`${site}a.html`);
  const player = new Player(page);
  const setHome = (home) => player.root.evaluate((element, home) => element.setAttribute('home', home), home);
  await player.press('Share');
  await expect(player.button('Save as a file')).toBeVisible();
  await expect(player.field('Link')).toHaveCount(0);
  await setHome('play/?from=blog#top');
  await expect(player.field('Link')).toHaveValue(`${site}play/?from=blog#${DISH}`);
  await setHome('javascript:void 0');
  await expect(player.field('Link')).toHaveCount(0);

  await page.goto(new URL('../../../dist/fairway.html', import.meta.url).href);
  await player.press('Share');
  await expect(player.root.getByText('only on this computer')).toBeVisible();
});

test('nothing that leaves a challenge opens it solved', async ({ page, site }) => {
  await page.goto(`${site}?mode=challenge#${DISH}`);
  const player = new Player(page, page.locator('fairway-puzzle').first());
  await player.field('Your answer').fill('(0,3)');
  await player.press('Share');
  await expect(player.root.getByRole('radio', { name: /^The puzzle$/ })).toBeDisabled();
  await player.root.getByRole('radio', { name: /my answer/ }).check();
  await expect(player.field('Link')).toHaveValue(/\?mode=challenge#/);
  await player.press('Close');
  for (const snippet of await snippets(player)) expect(snippet).toMatch(/mode="?=?challenge/);
  const preview = new Player(page, page.getByRole('dialog').locator('fairway-puzzle'));
  await preview.expectToSee('oat');
  await preview.expectNotToSee('slime');
});

test('"Save as text" opens again as what it was', async ({ page, play, site }) => {
  const player = new Player(page);
  const held = () => player.root.evaluate(({ puzzle, answer }) => ({ puzzle, answer }));
  const save = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), player.press('More', 'Save as text')]);
    return readFileSync(await file.path(), 'utf8');
  };
  for (const [tab, ...steps] of [
    ['Doorknob'],
    ['Bingo', 'My answer', 'Number twice'],
    ['Slime', 'My answer', 'A gap'],
  ]) {
    await play(tab);
    if (tab === 'Doorknob') await player.field('House').fill('\n\n  D');
    await player.press(...steps);
    const text = await save();
    const before = await held();
    const status = await player.result.textContent();
    await play(tab === 'Slime' ? 'Bingo' : 'Slime');
    await drop(player.canvas, text.replaceAll('\n', '\r\n'));
    await expect(page.getByText('came from a file')).toBeVisible();
    await expect(player.result).toHaveText(status);
    expect(await held()).toEqual(before);
  }

  await page.goto(`${site}?mode=challenge#${DISH}`);
  await player.field('Your answer').fill('(0,0)');
  expect(await save()).toBe(frozen('text-files-v1').challenge);
  await play('Bingo');
  await drop(player.canvas, frozen('text-files-v1').challenge);
  await expect(player.field('Food')).not.toBeEditable();
  await expect(player.field('Your answer')).toHaveValue('[(0,0)]');
});
