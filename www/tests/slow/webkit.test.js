// A smoke test of each puzzle in WebKit, and of a second visit offline.

import { findBrowser } from '../../scripts/browsers.js';
import { expect, test } from '../fixtures.js';
import { BINGO, PATIENTLY } from '../golfer.js';
import { withWebKit } from './webdriver.js';

/** WebDriver's name for a reference to an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const CONTROL = '\uE009';
const PUZZLES = [
  { kind: 'doorknob', field: 'keys', text: '1p', result: '2 of 7 knobs burn' },
  { kind: 'bingo', field: 'calls', text: 'n31 n32 n33 n34', result: 'Wins on call 4, column N' },
  { kind: 'slime', field: 'food', text: '(0,0) (4,4) (8,0) (4,-4)', result: '13 cells, proven smallest' },
];

test('each puzzle is typed, solved and painted in WebKit, and is there again offline, with Golf', async ({ host }) => {
  test.skip(
    !['webkit', 'xvfb', 'xauth'].every(findBrowser),
    'WebKit is tested only on Linux, with the packages webkit2gtk-driver, xvfb and xauth.',
  );
  test.setTimeout(400_000);
  let failure;
  const url = await host({ fail: () => failure });
  await withWebKit(async (send) => {
    const run = (code) => send('execute/sync', { script: `return ${code}`, args: [] });
    const inWidget = (selector) => `document.querySelector('fairway-puzzle')?.shadowRoot?.querySelector('${selector}')`;
    const find = async (code) => {
      await expect.poll(() => run(`!!${code}`), code).toBe(true);
      return `element/${(await run(code))[ELEMENT]}`;
    };
    const status = () => run(`${inWidget('.result')}?.textContent`);
    const picture = () => run(`${inWidget('canvas')}.toDataURL()`);

    await send('url', { url });
    for (const { kind, field, text, result } of PUZZLES) {
      await send(`${await find(`document.querySelector('#tab-${kind}')`)}/click`);
      const box = await find(inWidget(`[name=${field}]`));
      await expect.poll(() => run(`${inWidget('canvas')}?.width ?? 0`)).toBeGreaterThan(300);
      const before = await picture();
      await send(`${box}/value`, { text: `${CONTROL}a` });
      await send(`${box}/value`, { text });
      await expect.poll(status).toBe(result);
      await expect.poll(picture).not.toBe(before);
    }

    await expect.poll(() => run('navigator.serviceWorker.controller?.state')).toBe('activated');
    failure = 'drop';
    await send('refresh');
    await expect.poll(status).toBe(PUZZLES.at(-1).result);
    await send(`${await find(inWidget('.tabs button:last-child'))}/click`);
    await expect.poll(status, PATIENTLY).toBe('All 200 right');

    // Unlike other browsers, WebKit would let the sandbox keep things in caches.
    const code = '_=>{throw["found",typeof caches,typeof Worker,typeof navigator.storage].join(" ")}';
    const program = Buffer.from(JSON.stringify({ language: 'javascript', code, shape: 'food-n', answer: 'returned' }));
    await run(`location.hash = 'golf1.slime.${program.toString('base64url')}'`);
    await send(`${await find(inWidget('.run button'))}/click`);
    await expect.poll(() => run(`${inWidget('.golf')}.textContent`)).toContain('found undefined undefined undefined');

    failure = undefined;
    for (const language of ['python', 'ruby']) {
      const linked = Buffer.from(JSON.stringify({ language, code: BINGO[language], shape: 'numbers' }));
      await run(`location.hash = 'golf1.bingo.${linked.toString('base64url')}'`);
      await expect.poll(status).toContain('came by link');
      await send(`${await find(inWidget('.run button'))}/click`);
      await expect.poll(status, PATIENTLY).toBe('All 200 right');
    }
  });
});
