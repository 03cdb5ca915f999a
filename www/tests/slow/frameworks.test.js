// The tarball under bundlers: React with Vite, and webpack.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { transformSync } from 'esbuild';
import * as vite8 from 'vite';
import * as vite7 from 'vite7';
import webpack from 'webpack';
import { recipeIn } from '../docs.js';
import { expect, test } from '../fixtures.js';
import { Project, SOLVE } from './project.js';

const APP = `import 'fairway-puzzles/react';
import { createElement, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
${SOLVE}
size.then((cells) => { document.title = cells; });
const root = createRoot(document.querySelector('main'));
const listener = { 'onfairway-verdict': ({ detail }) => { window.verdict = detail.verdict.ok; } };
window.show = (props) =>
  flushSync(() => root.render(createElement(StrictMode, null, createElement('fairway-puzzle', { ...props, ...listener }))));
window.show({ puzzle: { food: '(0,0) (2,-1) (3,1) (0,4) (5,5)', n: 4 }, kind: 'slime' });`;

let project;

test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  project = new Project();
  for (const name of ['react', 'react-dom']) project.link(name);
  project.write({ 'app.js': APP, 'index.html': '<main></main><script type="module" src="app.js"></script>' });
});
test.afterAll(() => project.remove());

/** Opens a page, waits for a worker to end its search, and gives the addresses of the workers that it tried. */
async function search(page, url) {
  await page.addInitScript(() => {
    window.working = new Set();
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener('message', ({ data }) => data.isLast && window.working.add(url));
        window.tried = [...(window.tried ?? []), url];
      }
    };
  });
  await page.goto(url);
  await expect(page.locator('.result')).toContainText('proven smallest');
  await expect.poll(() => page.evaluate(() => window.working.size)).toBe(1);
  return page.evaluate(() => window.tried);
}

const BLOB = expect.stringMatching(/^blob:/);

/** The files that a bundler wrote, by name. */
function filesIn(folder) {
  const path = join(project.folder, folder);
  return Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]));
}

/** Counts the start of a wasm module, as bytes or in base 64, and that of its gzipped copy. */
function copiesOfWasm(files) {
  return Object.values(files).flatMap((text) => text.split(/\0asm|AGFzbQEAAAA|H4sIAAAAAAAC/).slice(1)).length;
}

async function withVite(vite, isBuilt, visit) {
  const loopback = { host: '127.0.0.1', port: 0 };
  const config = { root: project.folder, logLevel: 'error', server: loopback, preview: loopback };
  if (isBuilt) await vite.build(config);
  const server = isBuilt ? await vite.preview(config) : await (await vite.createServer(config)).listen();
  try {
    await visit(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

for (const [name, vite] of Object.entries({ 'Vite 7': vite7, 'Vite 8': vite8 })) {
  for (const isBuilt of [false, true]) {
    test(`a React app solves and embeds with ${name}, ${isBuilt ? 'built' : 'in development'}`, ({ page }) =>
      withVite(vite, isBuilt, async (url) => {
        expect(await search(page, url)).toEqual([BLOB]);
        await expect(page).toHaveTitle('8');
        expect(await page.locator('fairway-puzzle').evaluate(({ puzzle }) => puzzle.n)).toBe(4);
        if (isBuilt) expect(copiesOfWasm(filesIn('dist/assets'))).toBe(1);
      }));
  }
}

test('React’s props: in any order, rendered again, and taken away', ({ page }) =>
  withVite(vite8, false, async (url) => {
    await search(page, url);
    const show = (props) => page.evaluate((props) => window.show(props), props);
    const held = () => page.locator('fairway-puzzle').evaluate(({ puzzle, answer }) => ({ puzzle, answer }));
    const puzzle = { food: [[0, 0]], n: 1 };

    await show({ puzzle: { calls: [1, 2] }, kind: 'bingo' });
    expect(await held()).toMatchObject({ puzzle: { calls: [1, 2] }, answer: null });
    await show({ answer: [[0, 0]], puzzle, mode: 'challenge', kind: 'slime' });
    expect(await held()).toEqual({ puzzle, answer: [[0, 0]] });
    expect(await page.evaluate(() => window.verdict)).toBe(true);
    await show({ kind: 'slime', food: '(7,7)', puzzle: null });
    expect(await held()).toEqual({ puzzle: { food: [[7, 7]], n: 1 }, answer: null });
  }));

test('the docs’ example, rendered on a server and hydrated, has its puzzle and its listener', async ({ page }) => {
  const app = `import { createElement } from 'react';
    import { Challenge } from './challenge.js';
    const app = createElement(Challenge, { food: '(0,0) (2,0)', onSolved: () => { document.title = 'solved'; } });`;
  project.write({
    'challenge.js': transformSync(recipeIn('embedding', 'Challenge'), { loader: 'jsx', jsx: 'automatic' }).code,
    'server.js': `${app} import { renderToString } from 'react-dom/server'; console.log(renderToString(app));`,
    'client.js': `${app} import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), app);`,
  });
  const html = `<main>${project.node('server.js').trim()}</main><script type="module" src="client.js"></script>`;
  project.write({ 'hydrated.html': html });
  await withVite(vite8, false, async (url) => {
    await page.goto(`${url}hydrated.html`);
    await expect(page.locator('.goal')).toContainText('Join all 2 oats');
    await page.locator('fairway-puzzle').getByLabel('Your answer', { exact: true }).fill('(0,0) (1,0) (2,0)');
    await expect(page).toHaveTitle('solved');
  });
});

/** Bundles `source` with a runtime chunk, and gives the files with a page that runs them. */
async function withWebpack(source) {
  project.write({ 'main.js': source });
  const stats = await promisify(webpack)({
    mode: 'production',
    context: project.folder,
    entry: './main.js',
    output: { path: join(project.folder, 'packed'), clean: true },
    optimization: { runtimeChunk: 'single' },
    performance: false,
  });
  expect(stats.toString('errors-warnings')).toBe('webpack compiled successfully');
  const scripts = '<script src="runtime.js"></script><script src="main.js"></script>';
  return { ...filesIn('packed'), 'a.html': `<!doctype html><fairway-puzzle kind="slime"></fairway-puzzle>${scripts}` };
}

test('webpack ships the wasm once, and a worker runs even under a strict policy', async ({ page, host }) => {
  const pages = await withWebpack(
    `import 'fairway-puzzles/embed'; ${SOLVE} size.then((cells) => { document.title = cells; });`,
  );
  expect(copiesOfWasm(pages)).toBe(1);
  expect(await search(page, `${await host({ pages })}a.html`)).toEqual([BLOB]);
  await expect(page).toHaveTitle('8');

  const headers = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const tried = await search(await page.context().newPage(), `${await host({ pages, headers })}a.html`);
  expect(tried).toEqual([BLOB, expect.stringMatching(/\/[0-9a-f]+\.js$/)]);
});

test('embed.js, bundled and compiled for older browsers, does not start the host’s chunk', async ({ page, host }) => {
  const pages = await withWebpack("import 'fairway-puzzles/dist/embed.js';");
  pages['main.js'] = transformSync(pages['main.js'], { target: 'es2016', minify: true }).code;
  expect(await search(page, `${await host({ pages })}a.html`)).toEqual([BLOB]);
});

test('embed.js under another name is still its own worker', async ({ page, host }) => {
  const site = await host({
    pages: {
      'renamed.js': readFileSync(new URL('../../../dist/embed.js', import.meta.url), 'utf8'),
      'a.html': '<fairway-puzzle kind="slime"></fairway-puzzle><script src="renamed.js"></script>',
    },
  });
  expect(await search(page, `${site}a.html`)).toEqual([`${site}renamed.js`]);
});

test('in a bundle, Share offers a link only to "home"', async ({ page, host }) => {
  await search(page, `${await host({ pages: await withWebpack("import 'fairway-puzzles/embed';") })}a.html`);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('no Fairway page');
  await page.locator('fairway-puzzle').evaluate((element) => element.setAttribute('home', '/fairway/'));
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/^http:.*\/fairway\/#\w+$/);
});
