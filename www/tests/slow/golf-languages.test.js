// Programs of every fate in each language, and golfed code as it is posted.

import { expect, test } from '../fixtures.js';
import { BINGO, Golfer, PATIENTLY } from '../golfer.js';

const { javascript: JS, python: PY, ruby: RB } = BINGO;

const FATES = {
  javascript: {
    broken: ['c=>(', 'SyntaxError'],
    crashing: ['c=>\nc.x.y', /TypeError.*program\.js:2/],
    endless: 'c=>{console.log("so far");for(;;);}',
    flooding: 'c=>{for(;;)console.log(c)}',
    bottomless: 'f=c=>1+f(c)',
  },
  python: {
    broken: ['lambda c:(', 'SyntaxError'],
    crashing: ['def f(c):\n return c[99]', /IndexError.*program\.py:2/],
    // It swallows the request to stop, and has to be ended from outside.
    endless: 'def f(c):\n print("so far")\n while 1:\n  try:sum(range(9**12))\n  except:0',
    flooding: 'def f(c):\n while 1:print(c)',
    bottomless: 'f=lambda c:1+f(c)',
  },
  ruby: {
    broken: ['->c{(', 'SyntaxError'],
    crashing: ['->c{\nc.nope}', /NoMethodError.*program\.rb:2/],
    endless: '->c{puts"so far";loop{}}',
    flooding: '->c{loop{p c}}',
    bottomless: 'f=->c{1+f[c]}',
  },
};

const POSTED = {
  javascript: [
    `f=${JS}`,
    `module.exports=${JS}`,
    `f=${JS};h=c=>f(c)`,
    `f=c=>h(c);h=${JS}`,
    `c=>h(c)\nlet h=${JS}`,
    `n=0;(c,i=n)=>h(c),n++\nh=c=>n==1&&(${JS})(c)`,
    `f=${JS}\nc=>f(c) // the end`,
    `const h=${JS};let f=c=>h(c);`,
    `function h(c){with(Math)return(${JS})(c)}function f(c){return h(c)}`,
    `function(c){return(${JS})(c)}`,
    `eval(unescape\`${escape(JS)}\`)`,
    `c=>(${JS})(c).map(r=>console.log(...r))`,
    `c=>(console.log('debug'),new Set((${JS})(c)))`,
    `c=>(z=${JS},z(c))`,
  ],
  python: [
    `f=${PY}`,
    `f=${PY}\nlambda c:zip(*f(c))`,
    `lambda c:reduce(g,[],g(c))\nfrom functools import*\ng=${PY}`,
    `R=range\ndef f(c):\n\tfor r in(${PY})(c):print(*r)`,
    `exec(${JSON.stringify(`f=${PY}`)})`,
    `def f(c):print((${PY})(c));exit()`,
  ],
  ruby: [
    `f=${RB}`,
    `h=${RB}\n->c{h[c].transpose}`,
    `É=1;->c{g c}\ndef g(c)=${RB}[c]`,
    `def g(c)=${RB}[c]\ndef f c\ng(c).map{puts _1*" "}end`,
    `require'prime';require'matrix';->c{Matrix[*${RB}[c]].to_a}`,
    `require'csv';require'English';${RB}`,
    `$g=g=->c,l{${RB}[c]}\ndef f(c)=$g[c,0]`,
  ],
};

for (const [language, { broken, crashing, endless, flooding, bottomless }] of Object.entries(FATES)) {
  test(`${language}: right, wrong, unreadable, crashing, endless and flooding programs`, async ({ play }) => {
    test.setTimeout(400_000);
    const golfer = await Golfer.at(await play('Bingo'), language);
    await golfer.field('Time limit').selectOption('60');
    await golfer.expectVerdict('All 200 right');

    await golfer.write(BINGO[language].replace('[b,d,a,e,g]', '[a,b,d,e,g]'));
    await golfer.expectVerdict(/^1?\d+ of 200 right$/, /This card wins on call \d+; call 4 is possible/);
    await expect(golfer.case).toContainText('Shrunk failure');
    await golfer.write(BINGO[language].replace('[b,d,a,e,g]', '["<b>oops"]'));
    await golfer.expectVerdict('0 of 200 right');
    await expect(golfer.root.getByText('200 unreadable')).toBeVisible();
    await expect(golfer.output).toContainText('<b>oops');
    await golfer.write(broken[0]);
    await golfer.expectVerdict('The code does not run', broken[1]);
    await expect(golfer.case).toContainText('Before any case');
    await expect(golfer.why).toHaveText(/^SyntaxError: [ -~]+\(program\.\w+:1:\d+\)$/);
    await golfer.write('x=1');
    await golfer.expectVerdict('The code does not run', 'no function');
    await golfer.write(crashing[0]);
    await golfer.expectVerdict('0 of 200 right', crashing[1]);
    await golfer.write(bottomless);
    await golfer.expectVerdict(/^0 of 200 right$|does not run here/, /stack|recursion/i);
    await golfer.write(flooding);
    await expect(golfer.why).toContainText('limit of 1 MB', PATIENTLY);
    await golfer.field('Time limit').selectOption('2');
    await golfer.write(endless);
    await golfer.expectVerdict('0 of 200 right', 'stopped at the time limit');
    await expect(golfer.root.getByText('3 too slow · 197 not run')).toBeVisible();
    await expect(golfer.output).toHaveText('so far');
    await golfer.write(BINGO[language]);
    await golfer.field('Time limit').selectOption('60');
    await golfer.expectVerdict('All 200 right');
  });

  test(`${language}: each starter passes, and code works as it is posted`, async ({ page, play }) => {
    test.setTimeout(400_000);
    let golfer = await Golfer.at(await play('Doorknob'), language);
    for (const tab of ['Doorknob', 'Slime', 'Bingo']) {
      await page.getByRole('tab', { name: tab }).click();
      golfer = await Golfer.at(golfer, language);
      await golfer.field('Time limit').selectOption('60');
      await golfer.expectVerdict('All 200 right');
    }
    await golfer.field('Cases').selectOption('20');
    for (const code of POSTED[language]) await test.step(code, () => golfer.expectToPass(code, 20));
  });
}

test('each shape of arguments is what its sample says, curried or not', async ({ page, play }) => {
  const house = (rows) => `${rows}.map(r=>r.replace(/D/g,'F'))`;
  const shapes = {
    Doorknob: {
      own: 'q ["D","","",""]',
      'keys-text': `(k,h)=>k=='q'&&h.replace('D','F')`,
      'rows-keys': `h=>k=>k=='q'&&${house('h')}`,
      'matrix-keys': `(h,k)=>(h[0][0]='F',h)`,
    },
    Bingo: {
      own: Array.from({ length: 75 }, (_, at) => at + 1).join(' '),
      text: `s=>/^B1 B2 .* O75$/.test(s)&&(${JS})(s.match(/\\d+/g).map(Number))`,
      names: `s=>s[15]=='I16'&&(${JS})(s.map(n=>+n.slice(1)))`,
      pairs: `s=>s[15][0]=='I'&&(${JS})(s.map(([,n])=>n))`,
    },
    Slime: { own: '[(3,-4),(9,9)] 1', 'n-food': 'n=>f=>f.slice(0,n)' },
  };
  const player = await play('Doorknob');
  for (const [tab, { own, ...programs }] of Object.entries(shapes)) {
    await page.getByRole('tab', { name: tab }).click();
    const golfer = await Golfer.at(player);
    await golfer.field('Cases').selectOption('20');
    await golfer.setOwnCases(own);
    for (const [shape, code] of Object.entries(programs)) {
      await golfer.field('Arguments').selectOption(shape);
      await golfer.write(code);
      await golfer.expectVerdict(/ 21 right$/);
      if (await golfer.button('Show all').isVisible()) await golfer.press('Show all');
      await expect(golfer.root.getByRole('row', { name: /Show case \+1/ })).toContainText('Right');
    }
  }
});
