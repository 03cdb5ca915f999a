import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { MANUAL, projectFile, ROOT, samplesIn } from '../docs.js';

/** The anchors that GitHub gives the headings of a Markdown file. */
function anchorsIn(url) {
  const headings = projectFile(url).match(/^#+ .*/gm);
  return headings.map((heading) => {
    const words = heading.toLowerCase().match(/[\w-]+/g);
    return `#${words.join('-')}`;
  });
}

test('every link within the manual leads to a file and a heading', () => {
  const links = [...MANUAL, 'CHANGELOG.md'].flatMap((page) =>
    [...projectFile(page).matchAll(/\]\((?!https:)(.*?)\)/g)].map(([, link]) => new URL(link, new URL(page, ROOT))),
  );
  const leadsSomewhere = (url) => existsSync(url) && (!url.hash || anchorsIn(url).includes(url.hash));
  expect(links.length).toBeGreaterThan(30);
  expect(links.filter((url) => !leadsSomewhere(url)).map(String)).toEqual([]);
});

test('every source file that the manual names exists', () => {
  const folders = ['crates', 'www/src', 'www/scripts', 'www/bench'];
  const files = folders.flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((path) => `/${folder}/${path}`),
  );
  const named = MANUAL.flatMap((page) => [...projectFile(page).matchAll(/`([\w/-]+\.(?:rs|tsx?)|www\/[\w/-]+\.js)`/g)]);
  const paths = named.map(([, path]) =>
    path.replace('KIND', 'bingo').replace('LANGUAGE', 'ruby').replace('toy', 'bingo'),
  );
  expect(paths.length).toBeGreaterThan(30);
  expect(paths.filter((path) => !files.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});

test('the samples on the API page give the values in their comments', () => {
  const SHOWN_VALUE = /^(.*); \/\/ ([\d['].*|true)$/gm;
  const samples = samplesIn('docs/api.md').filter(({ language }) => language === 'js');
  const [first, ...rest] = samples.map(({ code }) => code.replace(SHOWN_VALUE, 'assert.deepEqual($1, $2);'));
  // The later samples use the names that the first one loads, and each has a scope of its own.
  const program = ["import assert from 'node:assert/strict';", first, ...rest.map((code) => `{${code}}`)].join('\n');
  for (const code of [first, ...rest]) expect(code).toContain('assert.deepEqual');
  execFileSync(process.execPath, ['--input-type=module'], { input: program, cwd: ROOT });
});
