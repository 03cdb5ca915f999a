// The licence notices name all that is bundled, and nothing else.

import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { licenceNotices } from '../../scripts/licences.js';

const INPUTS = [
  'www/src/page/index.ts',
  'node_modules/preact/dist/preact.mjs',
  'node_modules/preact/hooks/dist/hooks.mjs',
  'node_modules/@codemirror/view/dist/index.js',
];

/** Installs a made-up package, and gives the path of its script. */
function install(name, license, files) {
  const folder = test.info().outputPath('node_modules', name);
  mkdirSync(folder, { recursive: true });
  const all = { ...files, 'package.json': JSON.stringify({ name, version: '1.2.3', license }) };
  for (const [file, text] of Object.entries(all)) writeFileSync(`${folder}/${file}`, text);
  return `${folder}/index.js`.replaceAll('\\', '/');
}

test('each bundled package and linked crate has its copyright line', () => {
  const text = licenceNotices(INPUTS);
  expect(text).toMatch(/^Fairway [\d.]+\n\nMIT License/);
  for (const [name, holder] of Object.entries({
    preact: 'Jason Miller',
    '@codemirror/view': 'Marijn Haverbeke',
    talc: 'Shaun Beautement',
    oorandom: 'Simon Heath',
    'serde-wasm-bindgen': 'Cloudflare',
    "Rust's standard library": 'The Rust Project Developers',
  })) {
    expect(text).toMatch(new RegExp(`^${name} \\d.*\\n(.+\\n)*  Copyright .*${holder}`, 'm'));
  }
  expect(text.match(/^preact /gm)).toHaveLength(1);
});

test('what only the build uses is left out, and so are paths', () => {
  const text = licenceNotices(INPUTS);
  expect(text).not.toMatch(/^(serde_derive|syn|wasm-bindgen-cli-support|esbuild) /m);
  expect(text).not.toMatch(/node_modules|\.cargo|crates[./]/);
});

test('of a choice MIT is taken, and a licence that binds as well is kept', () => {
  const files = { 'LICENSE-APACHE': 'Terms A', 'LICENSE-MIT': 'Terms M', 'LICENSE-ZLIB': 'Terms Z' };
  const text = licenceNotices([install('several', '(Apache-2.0 OR MIT) AND Zlib', files)]);
  expect(text.match(/Terms \w$/gm)).toEqual(['Terms M', 'Terms Z']);
});

test('packages with the same terms share one copy', () => {
  const text = licenceNotices([
    install('one', 'ISC', { LICENSE: 'Copyright (c) Ann\n\nThe same terms' }),
    install('two', 'ISC', { 'LICENSE.md': 'Copyright (c) Bob\n\nThe same\nterms' }),
  ]);
  expect(text).toContain('one 1.2.3\n  Copyright (c) Ann\n\ntwo 1.2.3\n  Copyright (c) Bob\n\nThe same terms\n\n===');
});

test('a package with no text is refused by name', () => {
  expect(() => licenceNotices([install('@some/bare', 'MIT', {})])).toThrow(
    'No licence text was found for @some/bare 1.2.3. Put its text in www/licences/some-bare.txt.',
  );
});
