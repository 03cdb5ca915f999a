import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../scripts/static-server.js';
import { Player } from './player.js';

export { expect };

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const peaks = new WeakMap();

/** The most workers that the page has had at once. Idle ones end after a while, so counting them later is a race. */
export function mostWorkers(page) {
  return peaks.get(page) ?? 0;
}

export const test = base.extend({
  /** Starts a host for dist/, which stops with the test. */
  host: async ({ baseURL: _ }, use) => {
    const sites = [];
    await use(async (options) => {
      sites.push(await serve(options));
      return sites.at(-1).url;
    });
    for (const site of sites) site.close();
  },

  site: async ({ host }, use) => use(await host()),

  /** Every test also holds that nothing throws, and that no other host is called. */
  page: async ({ page }, use) => {
    const trouble = [];
    page.on('pageerror', (error) => trouble.push(error.stack));
    page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && trouble.push(request.url()));
    page.on('worker', () => peaks.set(page, Math.max(mostWorkers(page), page.workers().length)));
    await use(page);
    expect(trouble).toEqual([]);
  },

  /** Opens the page at a puzzle's tab. */
  play: async ({ page, site }, use) => {
    await use(async (tab) => {
      await page.goto(site);
      await page.getByRole('tab', { name: tab }).click();
      const player = new Player(page);
      await expect(player.result).toBeVisible();
      return player;
    });
  },
});

/** Records the element's events in `window.heard`, as `[name, detail]`. */
export function listen(page) {
  return page.addInitScript(() => {
    window.heard = [];
    for (const name of ['edit', 'result', 'verdict', 'finish', 'error']) {
      document.addEventListener(`fairway-${name}`, (event) => window.heard.push([name, event.detail]));
    }
  });
}

export function heard(page, name) {
  return page.evaluate(
    (name) => window.heard.filter(([type]) => type === name).map(([, detail]) => ({ ...detail })),
    name,
  );
}

/** Fingers on the screen: each is a list of points, and all move together. */
export async function touch(page, ...fingers) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await send('touchStart', at(0));
  // The last move is held, or the page would go on scrolling by momentum.
  for (const share of [0.1, 0.2, 0.4, 0.6, 0.8, 1, 1]) await send('touchMove', at(share));
  await send('touchEnd', []);
}

/** Each step is an event's type, its time in milliseconds, and the place of each finger. */
export async function timedTouch(page, steps) {
  const screen = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [type, ms, ...points] of steps) {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + ms / 1000 });
  }
}

/** Drops a file that holds `text`, so many `times` over. */
export function drop(target, text, { name = 'dropped.txt', times = 1 } = {}) {
  return target.evaluate(
    (element, [text, name, times]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text.repeat(times)], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true }));
    },
    [text, name, times],
  );
}

/**
 * Lets a test keep the workers' jobs from them for as long as it needs. Meanwhile they send empty replies, so that
 * they are not taken for dead.
 */
export async function holdWorkers(page) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(data) {
        if (!window.held || data instanceof WebAssembly.Module) return super.postMessage(data);
        const timer = setInterval(() => this.dispatchEvent(new MessageEvent('message', { data: { id: 0 } })), 500);
        window.held.push(() => {
          clearInterval(timer);
          super.postMessage(data);
        });
      }
    };
  });
  return {
    hold: () => page.evaluate('void (window.held = [])'),
    release: () => page.evaluate('{ const { held } = window; delete window.held; for (const send of held) send(); }'),
  };
}

/** A sample of a released format. These files are never changed, only added to. */
export function frozen(name) {
  return JSON.parse(readFileSync(new URL(`frozen/${name}.json`, import.meta.url), 'utf8'));
}

/** Someone's page, with our script after its content. */
export function article(body) {
  return `<!doctype html><title>An article</title><body>${body}<script src="embed.js"></script>`;
}

/** Has the page find these records in its storage. */
export function withSaved(page, records) {
  return page.addInitScript((records) => {
    if (window !== top) return;
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
}

/** The records in the page's storage, once it has saved all that it holds. */
export function savedIn(page) {
  return page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    return { ...localStorage };
  });
}
