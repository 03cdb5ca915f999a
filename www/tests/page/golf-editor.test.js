// The editor holds the golfer's bytes exactly, and marks an error where it is.

import { drop, expect, test } from '../fixtures.js';
import { BINGO, Golfer, tierOf } from '../golfer.js';
import { Player } from '../player.js';

const RIGHT = BINGO.javascript;

function paste(golfer, text) {
  return golfer.editor.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

function savedCode(page) {
  return expect.poll(() => page.evaluate(() => JSON.parse(localStorage['fairway.golf.bingo'])['javascript.code']));
}

for (const name of ['index.html', 'fairway.html']) {
  test(`in ${name}, Tab and a carriage return are typed, and Escape leaves`, async ({ page, site }) => {
    await page.goto(site + name);
    await page.getByRole('tab', { name: 'Bingo' }).click();
    const golfer = await Golfer.at(new Player(page));
    await golfer.write('za');
    await page.keyboard.press('Tab');
    await paste(golfer, 'b\rc\r\nd');
    await page.keyboard.type('e');
    await savedCode(page).toBe('za\tb\rc\nde');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    await expect(golfer.editor).not.toBeFocused();
    await expect(golfer.root.locator('.bytes')).toHaveText('9 bytes');
  });
}

test('a dropped file is code, and code past the limit is refused', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.expectVerdict('All 200 right');
  await drop(page.locator('footer'), `\uFEFF${RIGHT}`);
  await golfer.expectCode(RIGHT);
  await drop(golfer.editor, '1', { times: 50_001 });
  await golfer.expectVerdict('A program can have 50,000 bytes at most.');
  await golfer.press('Undo');
  await golfer.expectCode(RIGHT);
});

test('a file in Latin-1 is refused by name, and the code stays', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.expectToPass(RIGHT);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), golfer.press('More', 'Open a file…')]);
  await chooser.setFiles({ name: 'a.js', mimeType: 'text/plain', buffer: Buffer.from('c=>\n"é"', 'latin1') });
  await expect(golfer.notice).toContainText(/not UTF-8: line 2 .* Latin-1/);
  await golfer.expectCode(RIGHT);
});

test('a post of code with a tab or a control character has a hex dump of it', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  const code = `\t${RIGHT}//\x01é`;
  await golfer.expectToPass(code);
  await golfer.press('Copy as a post');
  const post = await golfer.field('Markdown').inputValue();
  expect(post).toContain('a tab or a control character');
  const digits = [...post.matchAll(/^[\da-f]{8}: (.{40})/gm)].map(([, row]) => row.replaceAll(' ', ''));
  expect(Buffer.from(digits.join(''), 'hex').toString()).toBe(code);
});

for (const [language, errors] of Object.entries({
  javascript: [
    ['(k,h)=>{\nf(k))+1}', ')+'],
    ['(k,h)=>k.x.yz', 'yz'],
    ['(k,h)=>{return k', 'k'],
  ],
  python: [
    ['lambda k,h:h iff k else 0', 'if'],
    ['lambda k,h:[h,kk]', 'kk'],
  ],
  ruby: [
    ['->k,h{h.map{_1}', '}'],
    ['->k,h{h.mop}', 'mo'],
  ],
})) {
  test(`${language}: an error is underlined where it is`, tierOf(language), async ({ play }) => {
    test.setTimeout(300_000);
    const golfer = await Golfer.at(await play('Doorknob'), language);
    for (const [code, marked] of errors) {
      await golfer.write(code);
      await golfer.expectUnderlined(marked);
      await expect(golfer.why).toContainText(`:${code.split('\n').length}:`);
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('the larger editor shows a dozen lines and the verdict, and no arrow is split', async ({ play }) => {
    const golfer = await Golfer.at(await play('Bingo'));
    await golfer.press('More', 'Larger editor');
    await golfer.write(`${'a->b'.repeat(100)}${'\n1'.repeat(30)}`);
    await golfer.expectVerdict('The code does not run');
    await expect(golfer.result).toBeInViewport({ ratio: 1 });
    const editor = await golfer.root.locator('.editor').boundingBox();
    const line = await golfer.root.locator('.cm-line').last().boundingBox();
    expect(editor.height / line.height).toBeGreaterThan(12);
    const heights = await golfer.root.locator('.unbroken').evaluateAll((all) => all.map((it) => it.offsetHeight));
    expect(heights).toHaveLength(100);
    expect(Math.max(...heights)).toBeLessThan(1.5 * line.height);
  });
});
