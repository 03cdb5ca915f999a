// <fairway-puzzle> in someone's article: its attributes, properties, events and manners.

import { load } from '../../../dist/index.js';
import { article, expect, heard, listen, mostWorkers, test } from '../fixtures.js';
import { Player } from '../player.js';

const { link } = await load();
const SLIME = '<fairway-puzzle kind="slime" food="(-1,0) (1,0)" n="2"></fairway-puzzle>';
const set = (player, attributes) =>
  player.root.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);

async function open({ page, host }, body) {
  await listen(page);
  await page.goto(`${await host({ pages: { 'article.html': article(body) } })}article.html`);
  return new Player(page, page.locator('fairway-puzzle').first());
}

test('attributes apply live', async ({ page, host }) => {
  const player = await open({ page, host }, SLIME);
  await expect(player.result).toHaveText('3 cells, proven smallest');
  await set(player, { n: '1' });
  await expect(player.result).toHaveText('1 cell, proven smallest');
  await set(player, { kind: 'bingo', calls: 'B1 I16 G46 O61', mode: 'view', theme: 'dark' });
  await expect(player.result).toHaveText('Wins on call 4, middle row');
  await expect(player.root.locator('.frame')).toHaveCSS('background-color', 'rgb(17, 21, 31)');
  await player.click(player.number(1));
  await expect(player.field('Calls')).toHaveValue('B1 I16 G46 O61');
  await expect(player.field('Calls')).not.toBeEditable();
  await set(player, { code: link.encode({ kind: 'doorknob', puzzle: { keys: '1', house: 'D' } }) });
  await expect(player.result).toHaveText('1 of 1 knob burns');
  await set(player, { code: 'cut' });
  await expect(player.root.getByRole('alert')).toContainText('damaged');
  expect((await heard(page, 'error')).at(-1)).toMatchObject({ field: 'code' });
});

test('properties read and set what it holds, and events tell of it', async ({ page, host }) => {
  const player = await open({ page, host }, SLIME);
  await expect(player.result).toBeVisible();
  const puzzle = {
    food: [
      [0, 0],
      [0, 2],
    ],
    n: 2,
  };
  const held = await player.root.evaluate((element, puzzle) => {
    element.puzzle = puzzle;
    element.answer = 'O\n x\nO';
    return [element.puzzle, element.answer];
  }, puzzle);
  expect(held).toEqual([
    puzzle,
    [
      [0, 2],
      [1, 1],
      [0, 0],
    ],
  ]);
  expect(await heard(page, 'edit')).toHaveLength(2);
  expect((await heard(page, 'result')).at(-1)).toMatchObject({ kind: 'slime', puzzle, solution: { proven: true } });
  expect(await heard(page, 'verdict')).toEqual([
    { kind: 'slime', puzzle, answer: held[1], verdict: { ok: true, faults: [], notes: [] }, par: 3 },
  ]);
  await player.field('Food').fill('(0,');
  expect((await heard(page, 'error')).at(-1)).toMatchObject({
    field: 'food',
    message: expect.stringContaining('never closed'),
  });
});

test('a list that is refused is an error, and is never read as text', async ({ page, host }) => {
  const player = await open({ page, host }, '<fairway-puzzle kind="doorknob" keys="1" house="D"></fairway-puzzle>');
  await expect(player.result).toBeVisible();
  await player.give({ keys: ['a', null], house: ['D'] });
  await expect(player.field('Keys')).toHaveAccessibleDescription(/cannot be null/);
  await expect(player.field('Keys')).toHaveValue('1');
  expect(await player.root.evaluate((element) => element.puzzle)).toBeNull();
  expect((await heard(page, 'error')).at(-1)).toMatchObject({ field: 'keys', index: 1 });
  await player.give({ keys: 1, house: ['D'] });
  await expect(player.result).toHaveText('1 of 1 knob burns');
});

test('a property that is set before the script arrives is kept', async ({ page, host }) => {
  const early = `<fairway-puzzle kind="bingo"></fairway-puzzle>
    <script>document.querySelector('fairway-puzzle').puzzle = { calls: [31, 32, 33, 34] }</script>`;
  await expect((await open({ page, host }, early)).result).toHaveText('Wins on call 4, column N');
});

test('a challenge hides our answer, and tells the visitor how they stand', async ({ page, host }) => {
  const player = await open({ page, host }, SLIME.replace('kind', 'mode="challenge" kind'));
  await player.expectToSee('oat', player.cell(1, 0));
  await player.expectNotToSee('slime');
  await expect(player.field('Food')).not.toBeEditable();
  await expect(player.field('Lay our answer over it')).toHaveCount(0);
  await player.drag(player.cell(-1, 0), player.cell(1, 0));
  await expect(player.result).toHaveText('Right: 3 cells, level with par 3');
  expect((await heard(page, 'verdict')).at(-1)).toMatchObject({ verdict: { ok: true }, par: 3 });
  expect(await heard(page, 'result')).toEqual([]);
});

test('a challenge hides our answer even while the visitor’s cannot be read', async ({ page, host }) => {
  const player = await open({ page, host }, SLIME.replace('kind', 'mode="challenge" answer="(0," kind'));
  await player.expectToSee('oat', player.cell(1, 0));
  await player.expectNotToSee('slime');
  await expect(player.canvas).toHaveAccessibleDescription(/A network of 0 cells/);
});

test('three widgets in an article keep to themselves', async ({ page, host }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => ++window.compiled && compile(bytes);
  });
  const tags = `${SLIME}<fairway-puzzle kind="doorknob"></fairway-puzzle><fairway-puzzle kind="bingo"></fairway-puzzle>`;
  const player = await open({ page, host }, `${tags}<input id="own">`);
  await expect(page.locator('.result')).toHaveCount(3);
  const traces = () =>
    page.evaluate(() => [
      window.compiled,
      history.length,
      location.hash,
      localStorage.length + sessionStorage.length,
      document.styleSheets.length + document.adoptedStyleSheets.length,
    ]);
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['BODY', 0]);
  const before = await traces();
  expect(before.toSpliced(1, 1)).toEqual([1, '', 0, 0]);

  await player.click(player.cell(0, 2));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.locator('#own').press('Control+z');
  await expect(player.field('Food')).toHaveValue('[(-1,0),(1,0),(0,2)]');
  expect(await traces()).toEqual(before);
});

test('hostile CSS does not break a widget, and custom properties theme it', async ({ page, host }) => {
  const css = `<style>html { font-size: 3px } * { color: red !important; font: italic 60px/4 serif !important; text-transform: uppercase;
    letter-spacing: 9px; direction: rtl; --ink: red; --accent: red } canvas, button, textarea, div { display: none !important }</style>`;
  const player = await open({ page, host }, css + SLIME);
  await expect(player.result).toHaveCSS('font-size', '20px');
  await expect(player.root.locator('.goal p')).toHaveCSS('color', 'rgb(43, 37, 32)');
  await expect(player.result).toHaveCSS('text-transform', 'none');
  await player.expectToSee('slime', player.cell(0, 0));
  const plain = await player.picture();
  await page.evaluate(() => document.body.style.setProperty('--fairway-accent', 'oklch(50% 0.2 300)'));
  await expect(player.result).toHaveCSS('color', 'oklch(0.5 0.2 300)');
  await expect.poll(() => player.picture()).not.toBe(plain);
});

test('removing a widget frees its worker and listeners, and putting it back goes on', async ({
  context,
  page,
  host,
}) => {
  const player = await open({ page, host }, '<fairway-puzzle kind="slime"></fairway-puzzle>');
  await expect(player.result).toContainText('proven');
  expect(mostWorkers(page)).toBe(1);
  await player.root.evaluate((element) => Object.assign(window, { kept: element }).kept.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => document.body.append(window.kept));
  await expect(player.result).toContainText('proven');

  // Anything that still listened for it would keep it alive.
  await page.evaluate(() => {
    const element = document.body.appendChild(document.createElement('fairway-puzzle'));
    element.setAttribute('kind', 'slime');
    window.weak = new WeakRef(element);
  });
  await expect(page.locator('.result').nth(1)).toContainText('proven');
  await page.evaluate(() => window.weak.deref().remove());
  const tools = await context.newCDPSession(page);
  await expect
    .poll(() => tools.send('HeapProfiler.collectGarbage').then(() => page.evaluate(() => !window.weak.deref())))
    .toBe(true);
});
