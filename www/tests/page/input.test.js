// Files, limits and traps.

import { drop, expect, test } from '../fixtures.js';

const CSV = 'name\tx\ty\r\nВівсо\t0\t0\r\nb\t3\t-1\r\n';

for (const [encoding, buffer] of Object.entries({
  'UTF-8': Buffer.from(CSV),
  'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
  'big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
})) {
  test(`a spreadsheet in ${encoding} can be opened`, async ({ page, play }) => {
    const player = await play('Slime');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('Open file: Food')]);
    await chooser.setFiles({ name: 'food.csv', mimeType: 'text/csv', buffer });
    await expect(player.field('Food')).toHaveValue(CSV.replaceAll('\r', ''));
    await expect(player.result).toHaveText('4 cells, proven smallest');
    await expect(player.root.getByText('Ignored these columns: name.')).toBeVisible();
  });
}

test('a file in an old code page opens, unless a character that matters cannot be decoded', async ({ page, play }) => {
  const player = await play('Slime');
  const open = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.press('Open file: Food')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text, 'latin1') });
  };
  await open('food.csv', 'name,x,y\ncaf\xe9,0,0\nb,3,-1');
  await expect(player.result).toHaveText('4 cells, proven smallest');
  await open('food.xlsx', 'PK\x03\x04\x14\x00\x06\x00');
  await expect(player.notice).toHaveText(/save it as “CSV UTF-8”/);
  await expect(player.field('Food')).toHaveValue(/^name,x,y/);
  await open('food.csv', 'x,y\n0,\x961');
  await expect(player.notice).toHaveText(/save the file as UTF-8.*line 2, column 3/);
});

test('a file can be dropped on the board', async ({ play }) => {
  const player = await play('Bingo');
  await drop(player.canvas, 'turn,call\n1,B1\n2,I16\n3,G46\n4,O61\n');
  await expect(player.result).toHaveText('Wins on call 4, middle row');
});

test('past a limit there is a refusal that names it, and then all still works', async ({ play }) => {
  const player = await play('Doorknob');
  await drop(player.field('Keys'), 'a', { times: 100_001 });
  await expect(player.root.getByText('limit of 100,000')).toBeVisible();
  await drop(player.field('Keys'), ' ', { times: 40_000_000 });
  await expect(player.root.getByText('limit of 32 MB')).toBeVisible();
  await player.press('Example 1');
  await expect(player.result).toHaveText('1 of 7 knobs burns');
});

test('an error in what is not shown as text names no line and column', async ({ play }) => {
  const player = await play('Slime');
  await player.root.getByRole('spinbutton').fill('99');
  await expect(player.root.locator('.error').first()).toHaveText(/^(?!.*column).*99/);
  await play('Bingo');
  await player.field('Win with').selectOption('painted');
  const painted = player.root.locator('.painting [aria-pressed=true]:enabled');
  while (await painted.count()) await painted.first().click();
  await expect(player.root.locator('.error').first()).toHaveText(/^(?!.*column).*square/);
});

test('text in an error stays text', async ({ play }) => {
  const player = await play('Slime');
  await player.field('Food').fill('x,y\n<img src=x onerror=alert(1)>,2');
  await expect(player.root.locator('mark')).toHaveText('<img src=x onerror=alert(1)>');
  await expect(player.root.locator('img')).toHaveCount(0);
});

test('after a trap the page goes on with a fresh instance and the same work', async ({ page, play }) => {
  await page.addInitScript(() => {
    // Wraps the first instance so that, once broken, it traps on every call, as a corrupt one may.
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const { exports } = await instantiate(...parts);
      const breakable =
        (call) =>
        (...values) => {
          if (window.isBroken) throw new WebAssembly.RuntimeError('unreachable');
          return call(...values);
        };
      const wrapped = Object.entries(exports).map(([name, it]) => [
        name,
        typeof it === 'function' ? breakable(it) : it,
      ]);
      return Object.create(WebAssembly.Instance.prototype, { exports: { value: Object.fromEntries(wrapped) } });
    };
  });
  const player = await play('Doorknob');
  await player.field('Keys').fill('1');
  await page.evaluate(() => Object.assign(window, { isBroken: true }).name);
  await player.field('Keys').pressSequentially('p');
  await expect(player.result).toHaveText('2 of 7 knobs burn');
  await player.expectToSee('flame', player.floor(0, 19));
  await player.press('Undo');
  await expect(player.field('House')).toHaveValue(/^D {4}D/);
});
