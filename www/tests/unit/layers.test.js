// The linter holds the imports to one direction.

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

test('an import from above or from another puzzle is refused, and one from below is not', () => {
  const imports = {
    'engine/up.ts': '../store/store',
    'store/up.ts': 'preact',
    'store/game-up.ts': '../game/score',
    'game/up.ts': '../screens/context',
    'game/down.ts': '../store/store',
    'round/up.ts': '../page/page',
    'round/golf-up.ts': '../golf/program',
    'ui/up.ts': '../store/state',
    'screens/up.ts': '../puzzles',
    'puzzles/up.ts': '../element/element',
    'puzzles/bingo/up.ts': '../slime/cells',
    'puzzles/slime/up.ts': '../../page/page',
    'element/up.ts': '../page/page',
    'element/golf-up.ts': '../golf/program',
    'golf/screen/up.ts': '../../page/page',
    'golf/run/up.ts': '../screen/context',
    'golf/sandbox/up.ts': '../run/trial',
    'golf/run/down.ts': '../sandbox/protocol',
    'puzzles/bingo/down.ts': '../../screens/puzzle',
    'screens/down.ts': '../store/store',
  };
  const project = mkdtempSync(join(tmpdir(), 'fairway-'));
  cpSync(join(ROOT, 'biome.json'), join(project, 'biome.json'));
  for (const [name, from] of Object.entries(imports)) {
    const path = join(project, 'www/src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import '${from}';\n`);
  }
  const lint = ['lint', '--vcs-enabled=false', '--reporter=github'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), lint, { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=.*?www\/src\/(.*?),/g)].map(([, name]) => name);
  expect(refused.sort()).toEqual(
    Object.keys(imports)
      .filter((name) => name.endsWith('up.ts'))
      .sort(),
  );
});

test('the architecture page names each folder of the page', () => {
  const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
  const table = page.slice(page.indexOf('| Folder')).split('\n\n')[0];
  const named = [...table.matchAll(/^\| `([\w-]+)`/gm)].map(([, name]) => name);
  const folders = readdirSync(join(ROOT, 'www/src'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(named.sort()).toEqual(folders.map(({ name }) => name).sort());
});
