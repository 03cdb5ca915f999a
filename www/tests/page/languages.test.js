import { article, expect, heard, listen, test } from '../fixtures.js';
import { Player } from '../player.js';

test('the switch changes the language, keeps the work, and is remembered', async ({ page, play }) => {
  const player = await play('Bingo');
  await player.field('Calls').fill('B1 I16 G46');
  await page.getByLabel('Language').selectOption('Українська');
  await expect(player.root.getByText('До найближчого виграшу бракує O.')).toBeVisible();
  await page.reload();
  await expect(player.field('Оголошені номери')).toHaveValue('B1 I16 G46');
  await expect(page.locator('html')).toHaveAttribute('lang', 'uk');
});

test('Ukrainian is fetched only when it is wanted, and the page says if it does not come', async ({ page, play }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/ukrainian.js') && fetched.push(request));
  await page.route('**/ukrainian.js?*', (route) => route.abort(), { times: 1 });
  const player = await play('Bingo');
  expect(fetched).toEqual([]);
  await page.getByLabel('Language').selectOption('Українська');
  await expect(page.getByRole('alert')).toContainText('did not load');
  await player.press('Example 1');
  await expect(player.result).toHaveText('Wins on call 5, middle row');
  await page.getByLabel('Language').selectOption('Українська');
  await expect(player.result).toHaveText('Виграє на ході 5, середній рядок');
});

test.describe('in a Ukrainian browser', () => {
  test.use({ locale: 'uk-UA' });

  test('errors and verdicts are Ukrainian, events stay English, and lang overrides', async ({ page, host }) => {
    await listen(page);
    const pages = { 'a.html': article('<fairway-puzzle kind="bingo" calls="B20"></fairway-puzzle>') };
    await page.goto(`${await host({ pages })}a.html`);
    const player = new Player(page);
    await expect(player.root.getByText('«B20» не підходить: 20 стоїть під I (рядок 1, позиція 1).')).toBeVisible();
    expect((await heard(page, 'error'))[0].message).toContain('does not fit');
    await player.press('Моя відповідь', 'Число двічі');
    await expect(player.button('17 стоїть на картці 2 рази; залиште одне.')).toBeVisible();
    await player.root.evaluate((element) => element.setAttribute('lang', 'en'));
    await expect(player.result).toHaveText('Not right: 1 fault');
  });
});

test('a choice of language and theme outlasts those of the address', async ({ page, site }) => {
  await page.goto(`${site}?lang=uk&theme=dark`);
  await page.getByLabel('Мова').selectOption('en');
  await page.getByLabel('Theme').selectOption('light');
  await page.reload();
  await expect(page.getByLabel('Theme')).toHaveValue('light');
});
