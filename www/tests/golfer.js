// Uses the Golf screen as a person does.

import { expect } from '@playwright/test';
import { Player } from './player.js';

/** Python and Ruby take seconds to start, and many more on a busy machine. */
export const PATIENTLY = { timeout: 120_000 };

/** For a test in each language. Python's and Ruby's wait for `make test-all`. */
export const tierOf = (language) => ({ tag: language === 'javascript' ? [] : '@slow' });

/** The shortest right programs here are for bingo. Each gives the card's columns. */
export const BINGO = {
  javascript: 'c=>[0,1,2,3,4].map(i=>([a,b,d,e,g]=c.filter(n=>~-n/15>>0==i),i-2?[b,d,a,e,g]:[a,b,0,d,e]))',
  python:
    'lambda c:[[b,d,a,e,g]if i-2else[a,b,0,d,e]for i in range(5)for a,b,d,e,g,*_ in[[n for n in c if~-n//15==i]]]',
  ruby: '->c{(0..4).map{|i|a,b,d,e,g=c.select{~-_1/15==i};i==2?[a,b,0,d,e]:[b,d,a,e,g]}}',
};

export class Golfer extends Player {
  editor = this.root.getByRole('textbox', { name: /^(My|Linked) program$/ });
  why = this.root.locator('.why');
  case = this.root.locator('.case');
  output = this.root.getByRole('group', { name: 'Output' });

  static async at(player, language) {
    await player.press('Golf');
    const golfer = new Golfer(player.page);
    await golfer.choose(language ?? 'javascript');
    return golfer;
  }

  choose(language) {
    return this.field('Programming language').selectOption(language);
  }

  /** Replaces the code, as by pasting over it. */
  async write(code) {
    await this.root.locator('.editor').click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await (code ? this.page.keyboard.insertText(code) : this.page.keyboard.press('Delete'));
    await expect(this.root.locator('.bytes')).toHaveText(`${Buffer.byteLength(code).toLocaleString('en')} bytes`);
  }

  /** Waits for the end of the run. */
  async expectVerdict(text, why) {
    await expect(this.result).toHaveText(text, PATIENTLY);
    if (why) await expect(this.why).toContainText(why);
  }

  /** Writes the code, and gives the verdict that its run ends with. */
  async verdictOn(code) {
    await this.write(code);
    await this.expectVerdict(/ right$|called again$|does not run/);
    return this.result.textContent();
  }

  async expectToPass(code, cases = 200) {
    await this.write(code);
    await this.expectVerdict(`All ${cases} right`);
  }

  async setOwnCases(text) {
    if (!(await this.field('One case a line').isVisible()))
      await this.root.getByText('My own cases', { exact: true }).click();
    await this.field('One case a line').fill(text);
  }

  expectUnderlined(text) {
    return expect
      .poll(async () => (await this.root.locator('.crash').allTextContents()).join(''), PATIENTLY)
      .toBe(text);
  }

  expectCode(code) {
    const textOf = (box) => box.value ?? [...box.children].map((line) => line.textContent).join('\n');
    return expect.poll(() => this.editor.evaluate(textOf)).toBe(code);
  }
}
