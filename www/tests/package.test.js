// The tarball in a fresh project: Node, TypeScript, and Vite with no configuration.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, createServer, preview } from 'vite';
import { expect, test } from './fixtures.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOLVE = `import { load } from 'fairway-puzzles';
const size = (await load()).slime.solve({ food: '(0,0) (2,-1) (3,1) (0,4) (5,5)', n: 4 }).cells.length;`;
let project;
const run = (command, ...parts) => execFileSync(command, parts, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
const write = (name, text) => writeFileSync(join(project, name), text);

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'fairway-'));
  write('package.json', '{ "type": "module" }');
  const [{ filename }] = JSON.parse(run('npm', 'pack', '--json', ROOT));
  run('npm', 'install', '--offline', '--no-audit', `./${filename}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test('it solves in Node', () => {
  write('solve.js', `${SOLVE} console.log(String(size));`);
  expect(run(process.execPath, 'solve.js')).toBe('8\n');
});

test('its types stand alone, with no DOM', () => {
  write(
    'typed.ts',
    `${SOLVE} const count: number = size;
    // @ts-expect-error A bingo puzzle has calls.
    (await load()).bingo.solve({ food: count });`,
  );
  expect(
    run(
      join(ROOT, 'node_modules/.bin/tsc'),
      'typed.ts',
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--lib',
      'es2022',
    ),
  ).toBe('');
});

test('it solves and embeds in a Vite app, in development and built', async ({ page }) => {
  write('main.js', `import 'fairway-puzzles/embed'; ${SOLVE} document.title = size;`);
  write('index.html', '<fairway-puzzle kind="slime"></fairway-puzzle><script type="module" src="main.js"></script>');
  const loopback = { host: '127.0.0.1', port: 0 };
  const config = { root: project, logLevel: 'error', server: loopback, preview: loopback };
  const starts = [async () => (await createServer(config)).listen(), () => build(config).then(() => preview(config))];
  for (const start of starts) {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page).toHaveTitle('8');
      await expect(page.locator('.result')).toContainText('proven smallest');
    } finally {
      await server.close();
    }
  }
});
