// The element's properties, as frameworks set them: together, again and again, and to nothing.

import { load } from '../../../dist/index.js';
import { article, drop, expect, heard, listen, test } from '../fixtures.js';

const { link } = await load();
const one = (x, y) => ({ food: [[x, y]], n: 1 });
const SLIME = 'kind="slime" food="(5,5)" answer="(5,5)"';
const FROM_ATTRIBUTES = { puzzle: one(5, 5), answer: [[5, 5]] };

/** Gives a function that sets `[name, value]` pairs in one go, as React does, and says what the element then holds. */
async function open({ page, host }, attributes = SLIME) {
  await listen(page);
  const pages = { 'a.html': article(`<fairway-puzzle ${attributes}></fairway-puzzle>`) };
  await page.goto(`${await host({ pages })}a.html`);
  await expect.poll(() => heard(page, 'result')).not.toEqual([]);
  const element = page.locator('fairway-puzzle');
  return async (...pairs) => {
    await element.evaluate((element, pairs) => {
      window.heard = [];
      for (const [name, value] of pairs) {
        if (name in element) element[name] = value;
        else if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    }, pairs);
    return element.evaluate(({ puzzle, answer }) => ({ puzzle, answer }));
  };
}

function orders(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

test('props give the same result in any order', async ({ page, host }) => {
  const set = await open({ page, host });
  const puzzle = one(1, 2);
  const answer = [[1, 2]];
  for (const order of orders(Object.entries({ kind: 'slime', mode: 'challenge', puzzle, answer }))) {
    await set(['kind', 'bingo'], ['mode', 'play'], ['puzzle', { calls: [1] }]);
    expect(await set(...order)).toEqual({ puzzle, answer });
    expect((await heard(page, 'verdict')).at(-1)).toMatchObject({ puzzle, answer, verdict: { ok: true } });
  }
});

test('a setter’s events are sent before it returns', async ({ page, host }) => {
  await open({ page, host }, 'kind="slime"');
  const names = await page.locator('fairway-puzzle').evaluate((element) => {
    window.heard = [];
    element.puzzle = { food: '(1,2)' };
    return window.heard.map(([name]) => name);
  });
  expect(names).toEqual(['edit', 'result']);
});

test('a puzzle that is set with a code wins over it, in either order', async ({ page, host }) => {
  const set = await open({ page, host });
  const code = link.encode({ kind: 'slime', puzzle: one(3, 3), answer: [[3, 3]] });
  for (const order of orders(Object.entries({ code, puzzle: one(1, 2) }))) {
    expect(await set(...order)).toEqual({ puzzle: one(1, 2), answer: null });
    await set(['code', null]);
  }
  expect(await set(['answer', undefined], ['code', code])).toEqual({ puzzle: one(3, 3), answer: [[3, 3]] });
});

for (const nothing of [null, undefined]) {
  test(`a puzzle of ${nothing} goes back to the attributes`, async ({ page, host }) => {
    const set = await open({ page, host });
    expect(await set(['puzzle', nothing])).toEqual(FROM_ATTRIBUTES);
    await set(['puzzle', one(1, 2)]);
    expect(await set(['puzzle', nothing])).toEqual(FROM_ATTRIBUTES);
    expect(await heard(page, 'error')).toEqual([]);
  });
}

test('a new puzzle drops the answer, unless one comes with it', async ({ page, host }) => {
  const set = await open({ page, host });
  const answer = [[9, 9]];
  expect(await set(['puzzle', one(1, 2)])).toEqual({ puzzle: one(1, 2), answer: null });
  expect(await heard(page, 'verdict')).toEqual([]);
  expect(await set(['answer', answer], ['puzzle', one(2, 2)])).toEqual({ puzzle: one(2, 2), answer });
  expect(await set(['puzzle', one(3, 2)], ['answer', answer])).toEqual({ puzzle: one(3, 2), answer });
  expect(await set(['food', '(4,2)'])).toEqual({ puzzle: one(4, 2), answer: null });

  const held = await page.locator('fairway-puzzle').evaluate((element) => {
    element.setAttribute('answer', '(5,5)');
    element.setAttribute('food', '(6,2)');
    const first = element.answer;
    element.answer = '(8,8)';
    const second = element.answer;
    element.puzzle = { food: '(7,2)' };
    return [first, second, element.answer];
  });
  expect(held).toEqual([[[5, 5]], [[8, 8]], [[8, 8]]]);
});

test('equal props keep the visitor’s work, and null before them starts again', async ({ page, host }) => {
  const set = await open({ page, host });
  const props = Object.entries({ puzzle: one(1, 2), answer: [[1, 2]] });
  await set(...props);
  // A dropped file is the visitor's doing, wherever the widget has its controls.
  const work = { puzzle: one(3, 3), answer: [[4, 4]] };
  await drop(page.locator('.result'), link.encode({ kind: 'slime', ...work }), { name: 'work.fairway' });
  await expect.poll(() => set()).toEqual(work);

  expect(await set(...props)).toEqual(work);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  // As a host does that keeps the puzzle of each event in its own state.
  expect(await set(['puzzle', { food: '3,3' }])).toEqual(work);
  expect(await set(['puzzle', null], ...props)).toEqual(Object.fromEntries(props));
});

test('a bad puzzle is one error, never thrown, that its answer does not hide', async ({ page, host }) => {
  const set = await open({ page, host });
  const props = Object.entries({ puzzle: 5, answer: [[1, 2]] });
  expect(await set(...props)).toEqual({ puzzle: null, answer: null });
  expect(await heard(page, 'error')).toMatchObject([{ field: 'puzzle' }]);
  // Another error would have a host that shows it render again, for ever.
  expect(await set(...props)).toEqual({ puzzle: null, answer: null });
  expect(await heard(page, 'error')).toEqual([]);
  expect(await set(['puzzle', one(1, 2)], props[1])).toEqual({ puzzle: one(1, 2), answer: [[1, 2]] });
});
