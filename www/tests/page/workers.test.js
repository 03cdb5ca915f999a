// Workers are few, are freed, and may fail.

import { scatter } from '../../bench/measure.js';
import { article, expect, holdWorkers, mostWorkers, test } from '../fixtures.js';

const PROVEN = '38 cells, proven smallest';

test('twenty widgets share two workers, search only near the viewport, and free them', async ({ page, host }) => {
  const pages = { 'a.html': article('<fairway-puzzle kind="slime"></fairway-puzzle>'.repeat(20)) };
  await page.goto(`${await host({ pages })}a.html`);
  const results = page.locator('.result');
  await expect(results.first()).toHaveText(PROVEN);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(results.last()).toContainText('best found');
  await results.last().scrollIntoViewIfNeeded();
  await expect(results.last()).toHaveText(PROVEN);
  await expect(results.nth(10)).toContainText('best found');
  expect([1, 2]).toContain(mostWorkers(page));
});

test('the size of the network decides whether a worker solves, not the length of the text', async ({ page, play }) => {
  const workers = await holdWorkers(page);
  const player = await play('Slime');
  await workers.hold();
  await player.give({ food: '(100000,100000) (100002,100000)' });
  await expect(player.result).toHaveText('3 cells, proven smallest');
  await player.give({ food: scatter(2400, 9999) });
  await expect(player.result).toHaveText('Working…');
  await workers.release();
  await expect(player.result).toHaveText(/^\d{3},\d{3} cells, (best found|within \d+% of the smallest)$/);
});

/** Each stands in for `postMessage`, and is given the real one and the number of the worker and of its message. */
const FAILURES = {
  'never starts': () => undefined,
  'never answers a job': (send, _worker, message) => message === 1 && send(),
  'dies without a word': (send, worker, message, self) => (worker === 1 && message === 2 ? self.terminate() : send()),
  'dies with an error': (send, _worker, message, self) =>
    message === 1 ? send() : setTimeout(() => self.dispatchEvent(new ErrorEvent('error', { message: 'no memory' }))),
};

for (const [failure, post] of Object.entries(FAILURES)) {
  test(`a worker that ${failure} does not keep the page waiting`, async ({ page, play }) => {
    await page.addInitScript(`{
      let workers = 0;
      window.Worker = class extends Worker {
        number = ++workers;
        messages = 0;
        postMessage(data) { (${post})(() => super.postMessage(data), this.number, ++this.messages, this); }
      };
    }`);
    const player = await play('Slime');
    await player.press('Example 7');
    await expect(player.result).toHaveText(PROVEN, { timeout: 30_000 });
  });
}

test('a search that crashes says so, and can be tried again', async ({ page, play }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(order) {
        if (order.job?.request.doc.n !== '11' || window.hasCrashed) return super.postMessage(order);
        window.hasCrashed = true;
        const report = { progress: 1, error: { code: 'crashed', message: 'no memory' } };
        setTimeout(() =>
          this.dispatchEvent(new MessageEvent('message', { data: { id: order.id, report, isLast: true } })),
        );
      }
    };
  });
  const player = await play('Slime');
  await player.press('Example 7');
  await expect(player.root.getByRole('alert')).toHaveText('The search crashed before it was over.');
  await expect(player.button('Search longer')).toBeHidden();
  await player.press('Try again');
  await expect(player.result).toHaveText(PROVEN);
});
