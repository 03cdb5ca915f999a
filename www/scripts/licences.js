// The licence notices of all that the site and the npm package bundle. Python and Ruby have theirs in runtimes.js.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ name: string, version: string, licence: string, folder: string | undefined }} Package */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COPYRIGHT = /^ *Copyright (\(c\)|©|\d).*$/gim;
const MIT_TITLE = /^\W*(The )?MIT License( \(MIT\))?$/im;
/** LICENSE, LICENCE and COPYING have seven letters each. */
const UNNAMED_FILE = /^\w{7}(\.md|\.txt)?$/;
/** A licence's file is usually named with the first word of its SPDX id. These are the exceptions. */
const WORD_IN_FILE_NAME = new Map([['BSL-1.0', 'boost']]);

export const RULE = `\n\n${'='.repeat(78)}\n\n`;

/** @param {string} path */
const read = (path) => readFileSync(resolve(ROOT, path), 'utf8').replaceAll('\r', '');

/** @param {string} command */
function run(command) {
  const [program = '', ...words] = command.split(' ');
  return execFileSync(program, words, { cwd: ROOT, encoding: 'utf8' });
}

/**
 * @param {string[]} inputs
 * @returns {Package[]}
 */
function npmPackages(inputs) {
  const folders = inputs.flatMap((path) => path.match(/^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license = '' } = JSON.parse(read(`${folder}/package.json`));
    return { name, version, licence: String(license), folder: resolve(ROOT, folder) };
  });
}

/**
 * `cargo metadata` would give the folders, but it downloads the whole workspace's crates and merges their features.
 * @returns {Package[]}
 */
function crates() {
  const linked = '--package fairway-wasm --target wasm32-unknown-unknown --edges normal,no-proc-macro';
  const tree = run(`cargo tree --locked --quiet --color never ${linked} --prefix none --no-dedupe --format {l}|{p}`);
  const sources = resolve(ROOT, process.env.CARGO_HOME || join(homedir(), '.cargo'), 'registry/src');
  const registries = existsSync(sources) ? readdirSync(sources) : [];
  return [...new Set(tree.trim().split('\n'))]
    .map((line) => {
      const [licence = '', id = ''] = line.split('|');
      const [name = '', tag = ''] = id.split(' ');
      const version = tag.slice(1);
      const folder = registries.map((registry) => join(sources, registry, `${name}-${version}`)).find(existsSync);
      return { name, version, licence, folder };
    })
    .filter(({ name }) => !name.startsWith('fairway-'))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** @returns {Package} */
function standardLibrary() {
  const version = run('rustc --version').split(' ')[1] ?? '';
  const folder = join(ROOT, 'www/licences/rust');
  return { name: "Rust's standard library", version, licence: 'MIT AND Unicode-3.0', folder };
}

/**
 * Where there is a choice of licences, MIT comes first. Apache comes last, because its text is long.
 * @param {string} id
 */
function rank(id) {
  if (id === 'MIT') return 0;
  return id.startsWith('Apache') ? 2 : 1;
}

/**
 * The file that holds the preferred licence of a choice such as `Apache-2.0 OR MIT`.
 * @param {string} choice
 * @param {string[]} files
 */
function fileFor(choice, files) {
  const ids = (choice.match(/[\w.-]+/g) ?? []).filter((id) => id !== 'OR').sort((a, b) => rank(a) - rank(b));
  for (const id of ids) {
    const word = WORD_IN_FILE_NAME.get(id) ?? id.replace(/-.*/, '').toLowerCase();
    const file = files.find((path) => basename(path).toLowerCase().includes(word));
    if (file) return file;
  }
  return undefined;
}

/**
 * One text for each licence that binds the package.
 * @param {Package} _
 */
function textsOf({ name, version, licence, folder }) {
  const ownCopy = `www/licences/${name.replace('@', '').replace('/', '-')}.txt`;
  if (existsSync(join(ROOT, ownCopy))) return [read(ownCopy)];
  const files = (folder ? readdirSync(folder).sort() : [])
    .filter((file) => /^(licen[cs]e|copying)/i.test(file))
    .flatMap((file) => {
      const path = join(folder ?? '', file);
      return file === 'LICENSES' ? readdirSync(path).map((inner) => join(path, inner)) : path;
    });
  const choices = licence.split(' AND ');
  // A plain LICENSE or COPYING does not say which licence it holds, so it is used only if the package has just one.
  const unnamed = choices.length === 1 ? files.find((path) => UNNAMED_FILE.test(basename(path))) : undefined;
  return choices.map((choice) => {
    const file = fileFor(choice, files) ?? unnamed;
    const text = file && read(file).trim();
    if (!text) throw new Error(`No licence text was found for ${name} ${version}. Put its text in ${ownCopy}.`);
    return text;
  });
}

/**
 * Packages share a copy of their terms if only the copyright lines, the title or the layout differ.
 * @param {Package[]} packages
 */
function sections(packages) {
  /** @type {Map<string, { terms: string, namesByCopyright: Map<string, string[]> }>} */
  const byWords = new Map();
  for (const bundled of packages) {
    for (const text of textsOf(bundled)) {
      const copyright = (text.match(COPYRIGHT) ?? []).map((line) => `\n  ${line.trim()}`).join('');
      const terms = text
        .replace(COPYRIGHT, '')
        .replace(MIT_TITLE, '')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
      const words = terms.replace(/\W/g, '');
      const section = byWords.get(words) ?? { terms, namesByCopyright: new Map() };
      const names = section.namesByCopyright.get(copyright) ?? [];
      section.namesByCopyright.set(copyright, [...names, `${bundled.name} ${bundled.version}`]);
      byWords.set(words, section);
    }
  }
  return [...byWords.values()].map(({ terms, namesByCopyright }) => {
    const holders = [...namesByCopyright].map(([copyright, names]) => names.join('\n') + copyright);
    return [...holders, terms].join('\n\n');
  });
}

/**
 * Throws if a package has no licence text.
 * @param {string[]} inputs the paths in esbuild's metafile
 */
export function licenceNotices(inputs) {
  const { version } = JSON.parse(read('package.json'));
  const own = `Fairway ${version}\n\n${read('LICENSE').trim()}

Fairway includes the software below. In each section, the terms at the end apply to every package listed.`;
  return `${[own, ...sections([...npmPackages(inputs), ...crates(), standardLibrary()])].join(RULE)}\n`;
}
