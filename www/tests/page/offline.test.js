// The service worker: visits with no network, a new release, and what it leaves alone.

import { article, expect, test } from '../fixtures.js';
import { nextRelease, RELEASE } from '../releases.js';

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test.use({ serviceWorkers: 'allow' });

const result = (page) => page.locator('.result').first();
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isNext = (scope) => scope.evaluate(() => self.isNext === true);

async function install(page, site) {
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Opens the page in a new tab, and waits until the host's new service worker has taken over. */
async function openUpdated(context, site) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.takeover = new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', () => done()));
  });
  await page.goto(site);
  await page.evaluate(() => window.takeover);
  return page;
}

async function typeCalls(page) {
  await page.locator('#tab-bingo').click();
  await page.locator('[name=calls]').fill('N31 N32 N33 N34');
  await expect(result(page)).toContainText('Wins on call 4');
}

async function chooseUkrainian(page) {
  await page.locator('#tab-bingo').click();
  await page.getByLabel('Language').selectOption('Українська');
}

/** Solves a puzzle that needs a search, and gives the worker that did it. */
async function search(page) {
  const started = page.waitForEvent('worker');
  await page.locator('#tab-slime').click();
  await page.locator('[name=food]').fill('(0,0) (4,4) (8,0) (4,-4)');
  await expect(result(page)).toContainText('13 cells, proven smallest');
  return started;
}

const HOSTS = {
  'a strict host': { headers: { 'content-security-policy': STRICT } },
  'the root of a host': { folder: '/' },
  'a host that answers for the wasm with a page': { pages: { 'fairway.wasm': '<!doctype html><title>Oops</title>' } },
};

for (const [name, options] of Object.entries(HOSTS)) {
  test(`a second visit to ${name} works offline, with its worker and in Ukrainian`, async ({ page, host }) => {
    let failure;
    const site = await host({ ...options, fail: () => failure });
    await install(page, site);
    failure = 'drop';
    await page.goto(`${site}index.html?theme=dark`);
    expect((await search(page)).url()).toBe(`${site}page.js?v=${RELEASE}`);
    await chooseUkrainian(page);
    await expect(result(page)).toContainText('не може виграти');
  });
}

for (const trouble of ['stall', 503]) {
  test(`the stored page opens when the host's answer is ${trouble}`, async ({ page, host }) => {
    let failure;
    await install(page, await host({ fail: () => failure }));
    failure = trouble;
    await page.reload();
    await typeCalls(page);
  });
}

test('JavaScript can be golfed offline', async ({ page, host }) => {
  let failure;
  await install(page, await host({ fail: () => failure }));
  failure = 'drop';
  await page.reload();
  await page.getByRole('button', { name: 'Golf' }).click();
  await expect(result(page)).toHaveText('All 200 right');
});

test('two visits under a strict policy leave the console empty', async ({ page, context, host }) => {
  const said = [];
  context.on('console', (message) => said.push(message.text()));
  await install(page, await host({ headers: { 'content-security-policy': STRICT } }));
  await page.reload();
  await search(page);
  expect(said).toEqual([]);
});

test('a reload brings a new release and keeps the work, however long the host lets files be cached', async ({
  page,
  host,
}) => {
  const pages = {};
  await install(page, await host({ pages, headers: { 'cache-control': 'max-age=86400' } }));
  await typeCalls(page);
  Object.assign(pages, nextRelease());
  await page.reload();
  await expect(page.locator('[name=calls]')).toHaveValue('N31 N32 N33 N34');
  expect(await isNext(page)).toBe(true);
  await chooseUkrainian(page);
  await expect(result(page)).toContainText('Перемагає');
});

test('an open page keeps its own release, which is removed once it has closed', async ({ page, context, host }) => {
  let failure;
  const pages = {};
  const site = await host({ pages, fail: () => failure });
  await install(page, site);
  await page.evaluate(() => caches.open("the host's own"));
  Object.assign(pages, nextRelease());
  const newer = await openUpdated(context, site);

  failure = 'drop';
  const told = newer.waitForEvent('console', (message) => message.text().includes('could not store'));
  await newer.reload();
  // The update is tried, and fails, just after the page has told the service worker its release.
  await told;
  expect(await isNext(newer)).toBe(true);

  await page.bringToFront();
  const worker = await search(page);
  expect([worker.url(), await isNext(worker), await isNext(page)]).toEqual([
    `${site}page.js?v=${RELEASE}`,
    false,
    false,
  ]);
  await chooseUkrainian(page);
  await expect(result(page)).toContainText('не може виграти');

  await page.close();
  // A closed tab takes a moment to leave the service worker's list.
  await expect(async () => {
    await newer.reload();
    await expect
      .poll(() => cacheNames(newer), { timeout: 5000 })
      .toEqual(["the host's own", expect.not.stringContaining(RELEASE)]);
  }).toPass();
});

test('a release that is half uploaded is not stored, and the old one still works offline', async ({ page, host }) => {
  let failure;
  const pages = {};
  await install(page, await host({ pages, fail: () => failure }));
  Object.assign(pages, nextRelease(), { 'ukrainian.js': undefined });
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => installing.addEventListener('statechange', done));
    return installing.state;
  });
  expect([outcome, await cacheNames(page)]).toEqual(['redundant', [expect.stringContaining(RELEASE)]]);
  failure = 'drop';
  await page.reload();
  await chooseUkrainian(page);
  await expect(result(page)).toContainText('не може виграти');
});

test("it answers for none of the host's files, nor for the element, a frame or the single file", async ({
  page,
  host,
}) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="bingo"></fairway-puzzle>') };
  const site = await host({ pages, folder: '/' });
  await install(page, site);
  for (const name of ['a.html', '?embed', 'index.html?embed', 'fairway.html']) {
    expect((await page.goto(site + name)).fromServiceWorker(), name).toBe(false);
  }
  for (const name of ['embed.js', 'index.js', 'fairway.wasm', 'blog/page.js?v=1', 'example.css?v=1']) {
    const [response] = await Promise.all([
      page.waitForResponse(site + name),
      page.evaluate((name) => void fetch(name), name),
    ]);
    expect(response.fromServiceWorker(), name).toBe(false);
  }
});

test("only the page registers it, and never in place of the host's own", async ({ page, host }) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="bingo"></fairway-puzzle>'), 'theirs.js': '// Theirs.' };
  const site = await host({ pages });
  await page.clock.install();
  const workersAfter = async (name) => {
    await page.goto(site + name);
    await expect(result(page)).toBeVisible();
    await page.clock.runFor(5000);
    return page.evaluate(async () => {
      // Jobs for one scope run in order, so this one ends after any that the page has begun.
      await (await navigator.serviceWorker.getRegistration())?.update();
      const all = await navigator.serviceWorker.getRegistrations();
      return all.map(({ installing, waiting, active }) => (installing ?? waiting ?? active)?.scriptURL);
    });
  };
  for (const name of ['a.html', '?embed', 'fairway.html']) expect(await workersAfter(name), name).toEqual([]);
  await page.evaluate(async () => void (await navigator.serviceWorker.register('theirs.js')));
  expect(await workersAfter('')).toEqual([`${site}theirs.js`]);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test("an open page refuses a new release's worker and words", async ({ page, host }) => {
    const pages = {};
    await page.goto(await host({ pages }));
    await typeCalls(page);
    Object.assign(pages, nextRelease());
    const fromSource = page.waitForEvent('worker', (worker) => worker.url().startsWith('blob:'));
    await search(page);
    expect(await isNext(await fromSource)).toBe(false);
    await chooseUkrainian(page);
    await expect(page.getByRole('alert')).toContainText('did not load');
  });

  test("a page refuses another release's wasm", async ({ page, host }) => {
    const { 'fairway.wasm': wasm, 'fairway-wasm.js': script } = nextRelease();
    await page.goto(await host({ pages: { 'fairway.wasm': wasm, 'fairway-wasm.js': script } }));
    await expect(page.locator('fairway-puzzle').getByRole('alert')).toContainText('another release');
  });
});
