// The Golf screen: failures, saved code, posts and links.

import { load } from '../../../dist/index.js';
import { article, expect, frozen, test, withSaved } from '../fixtures.js';
import { BINGO, Golfer } from '../golfer.js';
import { Player } from '../player.js';

const RIGHT = BINGO.javascript;
const LONGER = `/*é*/${RIGHT}`;

test('it loads on demand, on the page alone, and says so if it cannot', async ({ page, host }) => {
  const asked = [];
  let failure = 404;
  const fail = (name) => (asked.push(name) && name === 'golf.js' ? failure : undefined);
  const site = await host({ fail, pages: { 'a.html': article('<fairway-puzzle kind="slime"></fairway-puzzle>') } });
  const golfer = new Golfer(page);
  for (const path of ['a.html', '?embed', '']) {
    await page.goto(site + path);
    await expect(golfer.button('My answer')).toBeVisible();
    await expect(golfer.button('Golf')).toHaveCount(path ? 0 : 1);
  }
  expect(asked).not.toContain('golf.js');
  await golfer.press('Golf');
  await expect(golfer.root.getByText('This part of the page did not load.')).toBeVisible();
  failure = undefined;
  await golfer.press('Try again');
  await golfer.expectVerdict('All 200 right');
});

test('a failure is shrunk and drawn, and can be kept, shared or played', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Doorknob'));
  const puzzle = await golfer.root.evaluate((element) => element.puzzle);
  await golfer.write(`(k,h)=>h.map(r=>r.replace(/D/g,'F'))`);
  await golfer.expectVerdict(/^\d+ of 200 right$/);
  const input = await golfer.root.getByRole('group', { name: 'Input' }).innerText();
  const [keys, ...rows] = input.match(/"[^"]*"/g).map((text) => JSON.parse(text));
  expect([keys.length, rows.join('').replaceAll(' ', '')]).toEqual([1, 'DD']);
  await golfer.expectToSee('fault');
  await expect(golfer.root.getByRole('row').nth(1)).toContainText('Wrong');
  expect(await golfer.root.evaluate((element) => element.puzzle)).toEqual(puzzle);

  await golfer.press('More for this case', 'Add to my own cases');
  await golfer.expectVerdict(/ of 201 right$/);
  await golfer.press('More for this case', 'Share this case');
  const { link } = await load();
  expect(link.decode(await golfer.field('Link').inputValue()).puzzle).toEqual({ keys, house: rows });
  await golfer.press('Close', 'More for this case', 'Open in My answer, in place of my puzzle');
  await expect(golfer.field('Keys')).toHaveValue(keys);
  await expect(golfer.result).toContainText('Not right');
  await page.keyboard.press('Control+z');
  expect(await golfer.root.evaluate((element) => element.puzzle)).toEqual(puzzle);
});

test('where a program gives no answer, the board shows none', async ({ play }) => {
  const golfer = await Golfer.at(await play('Doorknob'));
  await golfer.expectVerdict('All 200 right');
  await golfer.expectToSee('flame');
  for (const [code, why] of [
    ['(k,h)=>k.x.y', 'TypeError'],
    ['(k,h)=>{}', 'nothing was returned or printed'],
  ]) {
    await golfer.write(code);
    await golfer.expectVerdict('0 of 200 right', why);
    await golfer.expectNotToSee('flame');
  }
});

test('own cases are run, and a bad one is named by its line', async ({ play }) => {
  const golfer = await Golfer.at(await play('Slime'));
  await golfer.setOwnCases('{"food":[[0,0],[5,5]],"n":2}\n\n[(0,0),(1,x)] 1');
  await golfer.press('Add the puzzle from Our solution');
  await golfer.expectVerdict('All 202 right');
  await expect(golfer.root.getByText(/^Line 3 of your own cases is left out: .*x/)).toBeVisible();
});

test('code is saved for each language, follows another tab, and its shortest is kept', async ({
  context,
  play,
  site,
}) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.expectToPass(RIGHT);
  await expect(golfer.root.getByText('Your shortest so far')).toBeVisible();
  await golfer.expectToPass(LONGER);
  await golfer.write('c=>c');
  await golfer.expectVerdict('0 of 200 right');
  await golfer.field('Cases').selectOption('20');
  await golfer.expectToPass(RIGHT.replace('[0,1,2,3,4]', '[...[0,1,2,3,4]]'), 20);

  const other = new Golfer(await context.newPage());
  await other.page.goto(site);
  await other.write('c=>1');
  await other.choose('other');
  await expect(golfer.field('Your outputs')).toBeVisible();
  await golfer.choose('javascript');
  await golfer.expectCode('c=>1');
  await golfer.page.reload();
  await golfer.press(`Back to your shortest: ${RIGHT.length} bytes`);
  await golfer.expectCode(RIGHT);
  await golfer.press('Our solution', 'Golf');
  await golfer.page.keyboard.press('Control+z');
  await golfer.expectCode('c=>1');
});

test('Undo takes back a whole step, and a shortest that proves wrong gives way', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  const flawed = `c=>c[0]+c[74]-3|c[1]-75||c[2]-74?(${RIGHT})(c):0`;
  const right = `/*${'.'.repeat(60)}*/${RIGHT}`;
  for (const code of [right, flawed]) await golfer.expectToPass(code);
  await golfer.field('Arguments').selectOption('text');
  await golfer.expectVerdict('0 of 200 right');
  await golfer.press(`Back to your shortest: ${flawed.length} bytes`);
  await golfer.expectVerdict('All 200 right');
  await golfer.press('Undo');
  await expect(golfer.field('Arguments')).toHaveValue('text');
  await golfer.press('Undo');

  await golfer.setOwnCases([1, ...Array.from({ length: 74 }, (_, at) => 75 - at)].join(' '));
  await golfer.expectVerdict('200 of 201 right');
  await expect(golfer.root.getByText(`Your shortest, of ${flawed.length} bytes, failed a case`)).toBeVisible();
  await golfer.press(`Back to your shortest: ${right.length} bytes`);
  await golfer.expectVerdict('All 201 right');
  await golfer.press(`Open the ${flawed.length} bytes`);
  await golfer.expectCode(flawed);
  await golfer.setOwnCases('');
  await golfer.expectVerdict('All 200 right');
  await expect(golfer.button(`Back to your shortest: ${right.length} bytes`)).toBeVisible();
});

test('a shortest whose call does the work can be disowned', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.expectToPass(RIGHT);
  await golfer.write('_=>0');
  await golfer.field('Called as').fill(`(${RIGHT})(calls)`);
  await expect(golfer.root.getByText('Your shortest so far')).toBeVisible();
  await golfer.press('More', 'Do not count this as my shortest');
  await golfer.page.reload();
  await golfer.expectVerdict('All 200 right');
  await expect(golfer.button(`Back to your shortest: ${RIGHT.length} bytes`)).toBeVisible();
});

test('a case outside the challenge’s promises is marked so, and unseats no shortest', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.expectToPass(RIGHT);
  await golfer.setOwnCases('B1 I16 G46 O61');
  await golfer.expectVerdict('200 of 201 right', 'Outside the challenge’s promises.');
  await golfer.write('c=>c');
  await golfer.setOwnCases('');
  await golfer.expectVerdict('0 of 200 right');
  await golfer.press(`Back to your shortest: ${RIGHT.length} bytes`);
  await golfer.expectCode(RIGHT);
});

test('a shortest from an earlier release is run again, and one that fails gives way', async ({ page, play }) => {
  const saved = (code) => JSON.stringify({ code, shape: 'numbers', answer: 'returned' });
  const broken = 'c=>helper(c)';
  const once = `c=>self.z?0:(z=${RIGHT})(c)`;
  const right = `/*${'.'.repeat(30)}*/${RIGHT}`;
  const fields = { 'javascript.best': saved(broken), 'javascript.beaten': [once, right].map(saved).join('\n') };
  await withSaved(page, { 'fairway.golf.bingo': { version: 1, ...fields } });
  const golfer = await Golfer.at(await play('Bingo'));
  await expect(golfer.button(`Back to your shortest: ${right.length} bytes`)).toBeVisible();
  const notice = golfer.root.getByText(`Your shortest versions, of ${broken.length} and ${once.length} bytes`);
  await expect(notice).toBeVisible();
  await golfer.press('Dismiss');
  await expect(notice).toBeHidden();
});

test('taking a linked program can be undone, and does not make it my shortest', async ({ page, site }) => {
  await withSaved(page, { 'fairway.golf.bingo': { version: 1, 'javascript.code': 'c=>"my idea"' } });
  const program = Buffer.from(JSON.stringify({ language: 'javascript', code: RIGHT, shape: 'numbers' }));
  await page.goto(`${site}#golf1.bingo.${program.toString('base64url')}`);
  const golfer = new Golfer(page);
  await golfer.press('Edit it, in place of my program');
  await golfer.expectVerdict('All 200 right');
  await golfer.press('Undo');
  await golfer.expectCode('c=>"my idea"');
  await expect(golfer.root.getByText(/your shortest/i)).toHaveCount(0);
});

test('a case is read as Input shows it', async ({ play }) => {
  const golfer = await Golfer.at(await play('Doorknob'));
  await golfer.expectVerdict('All 200 right');
  const input = await golfer.root.getByRole('group', { name: 'Input' }).innerText();
  await golfer.setOwnCases(`${input}\nq ["D"]`);
  await golfer.expectVerdict('All 202 right');
  await expect(golfer.case).toContainText('Case +2');
});

test('a post holds the code whole, and its link opens beside my own and waits', async ({ context, page, play }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const golfer = await Golfer.at(await play('Bingo'));
  const theirs = `s=>(${RIGHT})(s.match(/\\d+/g).map(Number))/*\n\`\`\`\n<b>é*/`;
  await golfer.field('Arguments').selectOption('text');
  await golfer.expectToPass(theirs);
  await golfer.press('Copy as a post');
  const link = await golfer.field('Link').inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `# JavaScript, ${theirs.length + 1} bytes\n\n\`\`\`\`lang-js\n${theirs}\n\`\`\`\`\n\nCalled as \`f("B9 I16 …")\`.\n\n[Try it in Fairway](${link})`,
  );
  await golfer.press('Close');
  await golfer.field('Arguments').selectOption('numbers');
  await golfer.expectToPass(LONGER);
  await golfer.press('Our solution');
  await page.getByRole('tab', { name: 'Slime' }).click();

  await page.goto('about:blank');
  await page.goto(`${link}).`);
  await golfer.expectCode(theirs);
  await golfer.expectVerdict('This code came by link, and runs only if you ask.');
  await expect(page.locator('iframe')).toHaveCount(0);
  await golfer.press('Run');
  await golfer.expectVerdict('All 200 right');
  await page.reload();
  await golfer.expectVerdict('This code came by link, and runs only if you ask.');
  await golfer.press('My program');
  await golfer.expectCode(LONGER);
  await golfer.expectVerdict('All 200 right');
  expect(page.url()).not.toContain('#');
  await golfer.press('Linked program');
  await golfer.expectVerdict('This code came by link, and runs only if you ask.');
  expect(page.url()).toContain(link);
  await golfer.press('Edit it, in place of my program');
  await golfer.expectCode(theirs);
  await golfer.press('Undo');
  await golfer.expectCode(LONGER);
  await golfer.press('Close the link');
  await expect(golfer.button('Linked program')).toHaveCount(0);
  await page.goBack();
  await expect(golfer.button('Linked program')).toBeVisible();
});

test('program links of each format open whole, and a cut or newer one says so', async ({ page, site }) => {
  const golfer = new Golfer(page);
  const samples = [...frozen('programs-v1'), ...frozen('programs-v2')];
  for (const { link, tab, language, shape, answer, call, code } of samples) {
    await page.goto(`${site}#${link}`);
    await expect(page.getByRole('tab', { name: tab })).toHaveAttribute('aria-selected', 'true');
    await golfer.expectCode(code);
    await expect(golfer.field('Programming language')).toHaveValue(language);
    await expect(golfer.field('Arguments')).toHaveValue(shape);
    await expect(golfer.field('The answer is')).toHaveValue(answer);
    if (call) await expect(golfer.field('Called as')).toHaveValue(call);
    await golfer.press('Copy as a post');
    await expect(golfer.field('Link')).toHaveValue(`${site}#${link}`);
    await golfer.press('Close');
  }
  const [{ link }] = samples;
  for (const cut of [1, 2, 3, 4, 30]) {
    await page.goto('about:blank');
    await page.goto(`${site}#${link.slice(0, -cut)}`);
    await expect(golfer.root.getByRole('alert')).toContainText('cut short or changed');
  }
  await page.goto(`${site}#${link.replace('golf1', 'golf3')}`);
  await expect(golfer.root.getByRole('alert')).toContainText('needs a newer Fairway');
  await golfer.expectVerdict('All 200 right');
});

test('golf saved in format 1 opens whole', async ({ page, site }) => {
  await withSaved(page, frozen('storage-v1-golf'));
  await page.goto(site);
  const golfer = new Golfer(page);
  await golfer.expectCode('s=>console.log(s)');
  await golfer.expectVerdict('0 of 51 right');
  const fields = { Arguments: 'text', Seed: '7', 'Time limit': '10', 'The answer is': 'printed' };
  for (const [name, value] of Object.entries(fields)) await expect(golfer.field(name)).toHaveValue(value);
  await golfer.press('Back to your shortest: 90 bytes');
  await golfer.expectVerdict('All 51 right');
  await golfer.choose('other');
  await expect(golfer.field('Your outputs')).toHaveValue('1 2 3');
  await expect(golfer.field('Notation')).toHaveValue('json');
});

test('a saved call, and a shortest that is checked or unseated, open whole', async ({ page, site }) => {
  await withSaved(page, frozen('storage-v1-golf-calls'));
  await page.goto(site);
  const golfer = new Golfer(page);
  await golfer.expectVerdict('All 200 right');
  await expect(golfer.field('Called as')).toHaveValue('golfed(...calls)');
  await expect(golfer.root.getByText('Your shortest so far')).toBeVisible();
  await golfer.press('Open the 8 bytes');
  await expect(golfer.field('Arguments')).toHaveValue('stdin-lines');
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1366, height: 650 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, hasTouch: viewport.width < 500, isMobile: viewport.width < 500 });

    test('the code, the verdict and the whole failure are on one screen', async ({ page, play }) => {
      const wrong = {
        Doorknob: '(k,h)=>h',
        Bingo: RIGHT.replace('[b,d,a,e,g]', '[a,b,d,e,g]'),
        Slime: '(f,n)=>f.slice(0,n)',
      };
      await play('Doorknob');
      for (const [tab, code] of Object.entries(wrong)) {
        await page.getByRole('tab', { name: tab }).click();
        const golfer = await Golfer.at(new Player(page));
        await golfer.write(code);
        await golfer.expectVerdict(/^\d+ of 200 right$/);
        await golfer.painted();
        expect(await page.evaluate(() => scrollY)).toBe(0);
        for (const part of [golfer.root.locator('.editor'), golfer.result, golfer.case])
          await expect(part).toBeInViewport({ ratio: 0.995 });
      }
    });
  });
}
