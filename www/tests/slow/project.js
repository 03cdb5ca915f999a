// A fresh project that has installed our tarball.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SLOW_TESTS = fileURLToPath(new URL('.', import.meta.url));

/** Source in which `size` is a promise of 8. */
export const SOLVE = `import { load } from 'fairway-puzzles';
const size = load().then(({ slime }) => slime.solve({ food: '(0,0) (2,-1) (3,1) (0,4) (5,5)', n: 4 }).cells.length);`;

export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'fairway-')));

  constructor() {
    this.write({ 'package.json': '{ "type": "module" }' });
    this.tarball = JSON.parse(this.#run('npm', ['pack', '--json', ROOT]))[0].filename;
    this.#run('npm', ['install', '--offline', '--no-audit', `./${this.tarball}`]);
  }

  /** Lends it one of our own dependencies, which needs no network. */
  link(name, from = SLOW_TESTS) {
    const path = join(this.folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(join(from, 'node_modules', name), path);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
  }

  /** Runs a script, and gives what it printed. */
  node(...parts) {
    return this.#run(process.execPath, parts);
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }

  #run(command, parts) {
    try {
      return execFileSync(command, parts, { cwd: this.folder, encoding: 'utf8', stdio: 'pipe' });
    } catch (error) {
      // Checkers say what is wrong on stdout, which the error's own message leaves out.
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }
}
