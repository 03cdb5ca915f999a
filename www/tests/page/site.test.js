// Installing, previews of links, and how the page fetches its wasm.

import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.js';
import { expect, test, withSaved } from '../fixtures.js';
import { nextRelease, RELEASE } from '../releases.js';

function sizeOf(page, src) {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.width}x${image.height}`;
  }, src);
}

test(
  'Chromium would install the page, and each icon has the size that the manifest says',
  { tag: '@slow' },
  async ({ site }, info) => {
    // Nothing installs from the private window that tests usually get.
    const browser = await chromium.launchPersistentContext(info.outputPath('profile'), {
      executablePath: findBrowser('chromium'),
    });
    try {
      const page = await browser.newPage();
      await page.goto(site);
      const session = await browser.newCDPSession(page);
      const { errors, data } = await session.send('Page.getAppManifest');
      const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
      expect([errors, installabilityErrors]).toEqual([[], []]);
      const { icons } = JSON.parse(data);
      expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
      for (const { src, sizes } of icons) expect(await sizeOf(page, src)).toBe(sizes);
    } finally {
      await browser.close();
    }
  },
);

test('a link has a description and a picture of the size that its tags say', async ({ page, site }) => {
  await page.goto(site);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await tag('description')).toContain('puzzles');
  expect(await sizeOf(page, await tag('image'))).toBe(`${await tag('image:width')}x${await tag('image:height')}`);
});

test("the site's address makes that of the picture absolute", () => {
  for (const address of ['https://your.site/fairway', 'https://your.site/fairway/']) {
    expect(nextRelease(address)['index.html']).toContain('content="https://your.site/fairway/preview.png"');
  }
  expect(() => nextRelease('your.site/fairway')).toThrow('FAIRWAY_URL');
});

test('the wasm is asked for before the script has come, and only once', async ({ page, host }) => {
  const asked = [];
  const site = await host({ fail: (name) => void asked.push(name) });
  await page.route('**/page.js?*', async (route) => {
    await expect.poll(() => asked).toContain('fairway.wasm');
    await route.continue();
  });
  await page.goto(site);
  await expect(page.locator('.result').first()).toBeVisible();
  expect(asked.filter((name) => name.includes('wasm'))).toEqual(['fairway.wasm']);
});

test('the page works without its preload script', async ({ page, host }) => {
  await page.goto(await host({ fail: (name) => (name === 'preload.js' ? 404 : undefined) }));
  await expect(page.locator('.result').first()).toBeVisible();
});

test('the page works from disk, in Ukrainian, with nothing in the console', async ({ page }) => {
  const said = [];
  const asked = [];
  page.on('console', (message) => said.push(message.text()));
  page.on('request', (request) => asked.push(request.url().split('/').at(-1)));
  await page.goto(new URL('../../../dist/index.html?lang=uk', import.meta.url).href);
  await page.locator('#tab-bingo').click();
  await expect(page.locator('.result').first()).toContainText('не може виграти');
  expect(asked).toContain(`fairway-wasm.js?v=${RELEASE}`);
  expect(said).toEqual([]);
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1366, height: 650 },
]) {
  test(`at ${viewport.width} px the frame says that it is loading, and stays where it is`, async ({ page, site }) => {
    let letCome;
    const mayCome = new Promise((resolve) => {
      letCome = resolve;
    });
    await page.route('**/page.js?*', (route) => mayCome.then(() => route.continue()));
    await page.setViewportSize(viewport);
    await page.goto(site, { waitUntil: 'commit' });
    await expect(page.getByRole('status')).toHaveText('Loading…');
    await expect(page.locator('header')).toHaveCSS('display', 'flex');
    const frame = () => Promise.all(['header', 'h1 svg'].map((part) => page.locator(part).boundingBox()));
    const before = await frame();
    letCome();
    await expect(page.locator('.result')).toBeVisible();
    expect(await frame()).toEqual(before);
  });
}

test('the site and the single file hold the licences of what they bundle', async ({ request, site }) => {
  const [notices, single] = await Promise.all(
    ['licences.txt', 'fairway.html'].map(async (name) => (await request.get(site + name)).text()),
  );
  for (const name of ['preact', 'talc', 'oorandom', 'serde-wasm-bindgen']) {
    for (const text of [notices, single]) expect(text).toMatch(new RegExp(`${name} \\d`));
  }
  expect(notices).toContain('@codemirror/view');
});

test('the frame has the theme and the layout of the page that is coming, and says if that never comes', async ({
  page,
  host,
}) => {
  await withSaved(page, { 'fairway.settings': { version: 1, theme: 'dark' } });
  const site = await host({ fail: (name) => (name === 'page.js' ? 404 : undefined) });
  for (const [query, scheme, headings] of [
    ['', 'dark', 1],
    ['?theme=light', 'light', 1],
    ['?embed', 'light', 0],
    ['?embed&theme=dark', 'dark', 0],
  ]) {
    await page.goto(site + query);
    await expect(page.getByRole('status')).toHaveText('Fairway did not load. Reload the page to try again.');
    await expect(page.locator('html')).toHaveCSS('color-scheme', scheme);
    await expect(page.getByRole('heading')).toHaveCount(headings);
  }
});
