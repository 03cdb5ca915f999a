// A golfer's code reaches nothing, and where it cannot run, the page says why.

import { readFileSync } from 'node:fs';
import { expect, test } from '../fixtures.js';
import { BINGO, Golfer, PATIENTLY } from '../golfer.js';
import { Player } from '../player.js';

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const fileUrl = (name) => new URL(`../../../dist/${name}`, import.meta.url).href;

/** JavaScript that gives a promise of the names of the attempts that worked. `url` is this test's own server. */
function attempts(url) {
  const source = `{
    fetch: () => fetch('${url}reached', { mode: 'no-cors' }),
    request: () => { const request = new XMLHttpRequest(); request.open('GET', '${url}reached', false); request.send() },
    import: () => import('${url}reached'),
    importScripts: () => importScripts('${url}reached'),
    events: () => new Promise((onopen, onerror) => Object.assign(new EventSource('${url}reached'), { onopen, onerror })),
    font: () => new FontFace('a', 'url(${url}reached)').load(),
    worker: () => new Promise((onmessage, onerror) => Object.assign(
      new Worker("data:text/javascript,fetch('${url}reached',{mode:'no-cors'}).then(()=>postMessage(1),e=>reportError(e))"),
      { onmessage, onerror: (event) => { event.preventDefault(); onerror() } })),
    localStorage: () => localStorage.length,
    indexedDB: () => indexedDB.open('a'),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    document: () => document.title,
    parent: () => parent.document.title,
    sum: () => 1 + 1,
  }`;
  return `Promise.all(Object.entries(${source}).map(([name, attempt]) => Promise.resolve().then(attempt).then(() => name, () => ''))).then((names) => 'worked: ' + names.join(''))`;
}

/** Python and Ruby cannot wait for a promise, so the first case starts it and a later one returns what it gave. */
const later = (promise) =>
  JSON.stringify(`void (self.started ??= ${promise}.then((text) => self.text = text)), self.text ?? 'waiting'`);
const PROBES = {
  javascript: (promise) => `c=>${promise}`,
  python: (promise) => `import js\nlambda c:js.eval(${later(promise)})`,
  ruby: (promise) => `require'js.so'\n->c{JS.eval('return '+${later(promise)}).to_s}`,
};

for (const [language, probe] of Object.entries(PROBES)) {
  test(`${language} reaches neither the network, storage nor the page`, async ({ page, host }) => {
    test.setTimeout(300_000);
    const asked = [];
    const url = await host({ fail: (name) => void asked.push(name) });
    await page.goto(url);
    const golfer = await Golfer.at(new Player(page), language);
    await golfer.field('Cases').selectOption('20');
    await golfer.field('Time limit').selectOption('60');
    await golfer.write(probe(attempts(url)));
    let seed = 1;
    await expect(async () => {
      await golfer.field('Seed').fill(String(++seed));
      await golfer.expectVerdict('0 of 20 right');
      await expect(golfer.root.getByRole('group', { name: 'Output' })).toHaveText('worked: sum', { timeout: 500 });
    }).toPass(PATIENTLY);
    expect(asked).not.toContain('reached');
    const runtimes = new Set(asked.filter((name) => name.startsWith('runtimes/')).map((name) => name.split(/[/-]/)[1]));
    expect([...runtimes]).toEqual(language === 'javascript' ? [] : [language]);
  });
}

test('a program that meddles with its worker harms no later run', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.field('Cases').selectOption('20');
  await golfer.write('c=>{Array.prototype.filter=Array.prototype.map;postMessage(1);close()}');
  await golfer.expectVerdict('0 of 20 right');
  await golfer.expectToPass(BINGO.javascript, 20);
});

test('outside a sandbox, the frame runs nothing', async ({ page, host }) => {
  const html =
    '<!doctype html><iframe src="sandbox.html"></iframe><iframe src="sandbox.html" sandbox="allow-scripts"></iframe>';
  await page.goto(`${await host({ pages: { 'a.html': html } })}a.html`);
  const ran = await page.evaluate(async () => {
    const ran = [];
    const run = (frame, name) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(ran.push(name));
        frame.postMessage('onmessage = ({ ports }) => ports[0].postMessage(1)', '*', [port2]);
      });
    run(frames[0], 'open');
    await run(frames[1], 'sandboxed');
    await run(frames[1], 'sandboxed');
    return ran;
  });
  expect(ran).toEqual(['sandboxed', 'sandboxed']);
});

test('a reload does not rerun code that was running when its tab died', async ({ context, play, site }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.field('Time limit').selectOption('60');
  await golfer.write('c=>{for(;;);}');
  await expect.poll(() => golfer.page.evaluate(() => localStorage['fairway.golf.running'])).toContain('for(;;)');
  const devTools = await context.newCDPSession(golfer.page);
  await Promise.all([golfer.page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => undefined)]);

  const again = new Golfer(await context.newPage());
  await again.page.goto(site);
  await again.expectVerdict('A tab closed while it ran this code, so it waits for you.');
  await again.expectCode('c=>{for(;;);}');
  await expect(again.page.locator('iframe')).toHaveCount(0);
  await again.press('Run');
  await expect(again.page.locator('iframe')).not.toHaveCount(0);
  await again.expectToPass(BINGO.javascript);
  await again.page.reload();
  await again.expectVerdict('All 200 right');
});

test('under a strict policy it says how to allow running, and runs once that is done', async ({ page, host }) => {
  await page.goto(await host({ headers: { 'content-security-policy': STRICT } }));
  const golfer = await Golfer.at(new Player(page));
  await golfer.expectVerdict(/Content Security Policy forbids running code.*sandbox\.html/);

  const index = readFileSync(new URL(fileUrl('index.html')), 'utf8');
  const policy = `<head><meta http-equiv="Content-Security-Policy" content="${STRICT}">`;
  await page.goto(await host({ pages: { 'index.html': index.replace('<head>', policy) } }));
  await Golfer.at(new Player(page));
  await golfer.expectVerdict('All 200 right');
  await expect(golfer.root.locator('.cm-content')).toHaveCSS('white-space', 'break-spaces');
});

for (const [name, why] of [
  ['fairway.html', 'Python is too large for the single file.'],
  ['index.html', 'A page on disk may not fetch Python.'],
]) {
  test(`in ${name} from disk, JavaScript runs and Python says why it does not`, async ({ page }) => {
    await page.goto(fileUrl(name));
    await page.getByRole('tab', { name: 'Bingo' }).click();
    const golfer = await Golfer.at(new Player(page));
    await golfer.expectVerdict('All 200 right');
    await golfer.expectToPass(BINGO.javascript);
    await golfer.press('More', 'Start again from our program', 'Undo');
    await golfer.expectCode(BINGO.javascript);
    await golfer.press('Copy as a post');
    await expect(golfer.field('Markdown')).not.toHaveValue(/file:/);
    await golfer.press('Close');
    await golfer.choose('python');
    await expect(golfer.result).toContainText(why);
  });
}

test('an interpreter shows its size and licences, and a failed download can be tried again', async ({ page, host }) => {
  test.setTimeout(300_000);
  let failure = 'stall';
  await page.goto(await host({ fail: (name) => (name.endsWith('.bin') ? failure : undefined) }));
  const golfer = await Golfer.at(new Player(page), 'python');
  await golfer.expectVerdict(/^Fetching Python: 0\.0 of 6\.\d MB$/);
  failure = 404;
  await golfer.choose('ruby');
  await golfer.expectVerdict(/Ruby could not be fetched.*404/);
  const link = await golfer.root.getByRole('link', { name: 'Licences of Ruby 3.4' }).evaluate(({ href }) => href);
  expect(await (await page.request.get(link)).text()).toContain('Yukihiro Matsumoto');
  failure = undefined;
  await golfer.press('Try again');
  await golfer.expectVerdict('All 200 right');
});
