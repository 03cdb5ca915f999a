// The recipes of docs/hosting.md, each on a server that behaves as its host does.

import { homedir } from 'node:os';
import { projectFile, recipeIn } from '../docs.js';
import { expect } from '../fixtures.js';
import { BINGO, Golfer, tierOf } from '../golfer.js';
import { cloudflarePages, gitHubPages, itchIo, test } from '../hosts.js';
import { Player } from '../player.js';
import { nextRelease } from '../releases.js';

/** `scope` is a page or a frame in it. */
async function golferIn(page, scope, language) {
  await scope.getByRole('tab', { name: 'Bingo' }).click();
  const golfer = new Golfer(page, scope.locator('fairway-puzzle'));
  await golfer.press('Golf');
  await golfer.choose(language);
  return golfer;
}

/** Opens someone's page that has the site in a frame. */
async function framed(page, host, address, attributes = '') {
  const pages = { 'a.html': `<iframe ${attributes} src="${address}" width="1200" height="850"></iframe>` };
  await page.goto(`${await host({ pages })}a.html`);
  return page.frameLocator('iframe');
}

test('on GitHub Pages, under the repository’s name, the page works and its links and snippets stay there', async ({
  page,
  host,
  hostLike,
}) => {
  const site = `${await hostLike(gitHubPages('fairway'))}/fairway`;
  await page.goto(site);
  const player = new Player(page);
  await player.press('Example 2', 'Share');
  const link = await player.field('Link').inputValue();
  expect(link.startsWith(`${site}/#`)).toBe(true);
  await player.press('Close', 'More', 'Embed…');
  const pages = { 'a.html': await player.field('Script snippet').inputValue() };
  for (const address of [link, `${await host({ pages })}a.html`]) {
    await page.goto(address);
    await expect(player.result).toHaveText('5 of 7 knobs burn');
  }
});

test('the workflow builds by make alone, with the address in the form that GitHub gives', () => {
  const workflow = projectFile('.github/workflows/publish.yml');
  expect(workflow.match(/run: .*/g)).toEqual(['run: make build']);
  expect(workflow).toMatch(/FAIRWAY_URL: .*outputs\.base_url/);
  const built = nextRelease('https://octocat.github.io/fairway')['index.html'];
  expect(built).toContain('content="https://octocat.github.io/fairway/preview.png"');
});

test('what is published does not name the builder’s home', () => {
  expect(projectFile('dist/fairway.wasm').includes(`${homedir()}/.cargo`)).toBe(false);
});

for (const language of Object.keys(BINGO)) {
  test(`${language} runs on itch.io`, tierOf(language), async ({ page, host, hostLike }) => {
    const frame = await framed(page, host, `${await hostLike(itchIo)}/html/1234/index.html`);
    await (await golferIn(page, frame, language)).expectToPass(BINGO[language]);
  });

  test(`${language} runs in a sandboxed frame, given the header`, tierOf(language), async ({ page, host }) => {
    const site = await host({ headers: { 'access-control-allow-origin': '*' } });
    const frame = await framed(page, host, site, 'sandbox="allow-scripts"');
    await (await golferIn(page, frame, language)).expectToPass(BINGO[language]);
  });
}

test('in a sandboxed frame without that header, Golf and the docs name it', async ({ page, host, site }) => {
  const golfer = await golferIn(page, await framed(page, host, site, 'sandbox="allow-scripts"'), 'ruby');
  await golfer.expectVerdict(/sandboxed frame.*Access-Control-Allow-Origin: \*/);
  expect(projectFile('docs/hosting.md')).toContain('Access-Control-Allow-Origin: *');
});

test('on Cloudflare Pages, Golf runs under the docs’ headers, and else names the address that is redirected to', async ({
  page,
  hostLike,
}) => {
  const rules = recipeIn('hosting', '! Content-Security-Policy');
  await page.goto(await hostLike(cloudflarePages(rules)));
  await (await golferIn(page, page, 'javascript')).expectToPass(BINGO.javascript);

  await page.goto(await hostLike(cloudflarePages(rules.replace('/sandbox\n', '/other\n'))));
  await (await golferIn(page, page, 'javascript')).expectVerdict(/sandbox\.html.* \/sandbox,/);
});
