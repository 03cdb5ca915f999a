// How a program is called, what the screen says of that, and what it says of code that it cannot run.

import { expect, test } from '../fixtures.js';
import { BINGO, Golfer, PATIENTLY, tierOf } from '../golfer.js';

const { javascript: JS, python: PY, ruby: RB } = BINGO;

/** Each with what the one sentence about it must hold. */
const CANNOT_RUN = {
  javascript: [
    [`c=>(${JS})([...Buffer.from(c)])`, 'There is no Buffer'],
    [`c=>{try{require('os')}catch{}return(${JS})(c)}`, "There is no require('os')"],
    [`c=>setTimeout(_=>console.log((${JS})(c)))`, 'There is no setTimeout'],
    ['f=c=>1+f(c)', 'too deep for the browser'],
  ],
  python: [
    [`from numpy import*\nf=${PY}`, 'There is no numpy'],
    [`lambda c:len(range(9**11))and(${PY})(c)`, '32-bit'],
    ['import sys\nsys.setrecursionlimit(10**6)\nf=lambda c:max(map(f,[c]))', 'too deep for the browser'],
  ],
  ruby: [
    [`->c{${RB}[c[0,9e9]]}`, '32-bit'],
    ['->c{`sort`}', 'There is no shell'],
    ['#!ruby -p\n$_=$_.split', 'Interpreter flags'],
    [`require'numo/narray';${RB}`, 'There is no numo/narray'],
    [`g=->n{n<1?0:[n].map{g[n-1]}[0]}\n->c{g[250];GC.start;g[9**9]}`, 'too deep for the browser'],
  ],
};

/** Functions that are right only once after they are loaded. The second of each overwrites its own name. */
const ONCE = {
  javascript: [`c=>typeof z<'u'?0:(z=1,(${JS})(c))`, `f=c=>f=(${JS})(c)`],
  python: [`f=lambda c,s=[]:s.extend(c)or(${PY})(s)`, `def f(c):global f;f=(${PY})(c);return f`],
  ruby: [`->c{$z ?0:($z=1;${RB}[c])}`, `g=${RB}`],
};

/** Full programs that print the right card and then leave at once. */
const LEAVING = {
  javascript: `print((${JS})(JSON.parse(prompt()).calls).join\`\n\`);process.exit();print(1)`,
  python: `import os\nprint((${PY})(eval(input())['calls']));os._exit(0);print(1)`,
  ruby: `p ${RB}[eval(gets)[:calls]];exit!0;p 1`,
};

for (const language of Object.keys(BINGO)) {
  test(
    `${language}: what cannot run here gets one sentence, and spoils no later run`,
    tierOf(language),
    async ({ play }) => {
      test.setTimeout(300_000);
      const golfer = await Golfer.at(await play('Bingo'), language);
      await golfer.field('Time limit').selectOption('60');
      for (const [code, sentence] of CANNOT_RUN[language]) {
        await golfer.write(code);
        await golfer.expectVerdict('The code does not run here', sentence);
        await expect(golfer.why).toContainText('the command line');
        await expect(golfer.output).toBeEmpty();
      }
      await golfer.expectToPass(BINGO[language]);
    },
  );

  test(
    `${language}: a function must work twice, and a full program may leave at once`,
    tierOf(language),
    async ({ play }) => {
      test.setTimeout(300_000);
      const golfer = await Golfer.at(await play('Bingo'), language);
      await golfer.field('Time limit').selectOption('60');
      await golfer.field('Cases').selectOption('20');
      for (const code of ONCE[language]) {
        await golfer.write(code);
        await golfer.expectVerdict('The function cannot be called again', 'right on this case when first called');
        await expect(golfer.case).toContainText(/As the first call Right.*As a later call (Wrong|Unreadable|Crashed)/s);
      }
      await golfer.field('Arguments').selectOption('stdin-json');
      await golfer.expectToPass(LEAVING[language], 20);
    },
  );
}

test(
  'recursion that Python allows passes, or is too deep at once and each time',
  tierOf('python'),
  async ({ play }) => {
    test.setTimeout(300_000);
    const golfer = await Golfer.at(await play('Bingo'), 'python');
    await golfer.field('Time limit').selectOption('60');
    for (const code of [
      `from functools import*\n@cache\ndef g(n):return n and g(n-1)\nf=lambda c:g(400)or(${PY})(c)`,
      `g=lambda n:n and max(map(g,[n-1]))\nf=lambda c:g(900)or(${PY})(c)`,
    ]) {
      const verdict = await golfer.verdictOn(code);
      expect(verdict).toMatch(/^All 200 right$|^The code does not run here$/);
      expect(await golfer.verdictOn(`${code} `)).toBe(verdict);
    }
  },
);

test(
  'the screen says which function it calls, and a call of my own replaces that',
  tierOf('ruby'),
  async ({ play }) => {
    test.setTimeout(300_000);
    const golfer = await Golfer.at(await play('Bingo'), 'ruby');
    await golfer.field('Time limit').selectOption('60');
    await golfer.expectToPass(`$g=g=->c,l{${RB}[c]}\ndef f(c)=$g[c,0]`);
    await expect(golfer.root.getByText('calls f(calls) for each case')).toBeVisible();
    await golfer.write(`->*c{${RB}[c]}`);
    await golfer.expectVerdict('0 of 200 right');
    for (const call of ['golfed[*calls]', 'golfed(*calls)']) {
      await golfer.field('Called as').fill('golfed[');
      await golfer.expectVerdict('The code does not run', 'Under “Called as”: SyntaxError');
      await golfer.field('Called as').fill(call);
      await golfer.expectVerdict('All 200 right');
      await expect(golfer.case).toContainText(call);
    }
    await golfer.press('Copy as a post');
    await expect(golfer.field('Markdown')).toHaveValue(
      /`golfed\(\*calls\)`, where `golfed` is the function and `calls` is/,
    );
  },
);

test('a program that passes in another way is offered that way, in one press', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.field('Cases').selectOption('20');
  for (const { code, shape, answer = 'returned' } of [
    { code: `s=>(${JS})(s.replace(/[A-Z]/g,'').split\` \`.map(Number))`, shape: 'text' },
    { code: `alert((${JS})(prompt().match(/\\d+/g).map(Number)))`, shape: 'stdin-lines' },
    { code: `c=>(console.log((${JS})(c)),[...c].slice(0,25))`, shape: 'numbers', answer: 'printed' },
  ]) {
    await golfer.field('Arguments').selectOption({ index: 0 });
    await golfer.write(code);
    await golfer.root.getByRole('button', { name: /^It passes another way/ }).click(PATIENTLY);
    await expect(golfer.field('Arguments')).toHaveValue(shape);
    await expect(golfer.field('The answer is')).toHaveValue(answer);
    await golfer.expectVerdict('All 20 right');
  }
});

test('an error after a printed answer is allowed and noted, but not after a returned one', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  await golfer.write(`c=>console.log((${JS})(c)).x`);
  await golfer.expectVerdict('0 of 200 right', 'TypeError');
  await golfer.field('The answer is').selectOption('printed');
  await golfer.expectVerdict('All 200 right', 'It then ended in an error: TypeError');
  await expect(golfer.root.getByText('which Code Golf allows')).toBeVisible();
});

test('a control character in an answer is shown and named', async ({ play }) => {
  const golfer = await Golfer.at(await play('Bingo'));
  for (const [written, picture, name] of [
    ['\\0', '␀', 'U+0000'],
    ['\\x01', '␁', 'U+0001'],
  ]) {
    await golfer.write(`c=>(${JS})(c).join\`\n\`+'${written}'`);
    await golfer.expectVerdict('0 of 200 right', name);
    await expect(golfer.output).toContainText(picture);
    await expect(golfer.why).not.toContainText('CSV');
  }
});

test('each task states its challenge’s rule, and the doorknob’s sample is a house', async ({ page, play }) => {
  const golfer = await Golfer.at(await play('Slime'));
  await expect(golfer.root.locator('.goal')).toContainText(/exactly N foods.*one piece.*no cell that can be removed/);
  await page.getByRole('tab', { name: 'Doorknob' }).click();
  await Golfer.at(golfer);
  expect((await golfer.root.locator('.sample').innerText()).split('\n')).toHaveLength(4);
});
