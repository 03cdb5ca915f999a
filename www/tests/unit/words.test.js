// Each language has every word, in its own grammar.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { importSource } from '../source.js';

const { PAGE_ENGLISH, language: ukrainian } = await importSource('page/language', 'page/ukrainian');
const english = { ...PAGE_ENGLISH, golf: (await importSource('golf/screen/english')).english };
const { messages: sentences } = await importSource('puzzles/ukrainian');

const paths = (words, prefix = '') =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'object' ? paths(value, `${prefix}${key}.`) : [prefix + key],
  );

test('no message is missing, and none has a hole in it', () => {
  expect(paths(ukrainian).sort()).toEqual(paths(english).sort());

  const messages = [
    ...readFileSync(new URL('../../../dist/index.d.ts', import.meta.url), 'utf8').matchAll(
      /code: "([\w-]+)"; params: \{(.*?)\}/g,
    ),
  ];
  expect(Object.keys(sentences).sort()).toEqual(messages.map(([, code]) => code).sort());
  for (const [, code, fields] of messages) {
    const samples = { number: 3, string: 'x', 'string[]': ['x', 'y'] };
    const params = Object.fromEntries(
      [...fields.matchAll(/(\w+): ([\w[\]]+)/g)].map(([, name, type]) => [name, samples[type]]),
    );
    expect(sentences[code](params)).toMatch(/[а-яіїєґ]/);
    expect(sentences[code](params)).not.toMatch(/undefined|NaN/);
  }
});

test('plurals follow each language', () => {
  const cells = (words) =>
    [1, 2, 5, 11, 21, 22].map((count) => words.puzzleWords.slime.summary(count, true).split(',')[0]);
  expect(cells(ukrainian)).toEqual([
    '1 клітинка',
    '2 клітинки',
    '5 клітинок',
    '11 клітинок',
    '21 клітинка',
    '22 клітинки',
  ]);
  expect(cells(english)).toEqual(['1 cell', '2 cells', '5 cells', '11 cells', '21 cells', '22 cells']);
});
