// The tarball in a fresh project: Node, a server's import, and TypeScript.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures.js';
import { Project, ROOT, SLOW_TESTS, SOLVE } from './project.js';

let project;

test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  project = new Project();
});
test.afterAll(() => project.remove());

function typeCheck(name, text, ...options) {
  project.write({ [name]: text });
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  return project.node(tsc, name, '--noEmit', '--strict', '--module', 'nodenext', ...options);
}

for (const entry of ['fairway-puzzles', 'fairway-puzzles/dist/index.js']) {
  test(`${entry} solves in Node`, () => {
    project.write({ 'solve.js': `${SOLVE.replace('fairway-puzzles', entry)} console.log(String(await size));` });
    expect(project.node('solve.js')).toBe('8\n');
  });
}

test('it leaves out the interpreters', () => {
  const installed = readdirSync(join(project.folder, 'node_modules/fairway-puzzles/dist'));
  expect(installed).toEqual(expect.arrayContaining(['golf.js', 'licences.txt']));
  expect(installed).not.toContain('runtimes');
});

test('it can be required', () => {
  project.write({
    'solve.cjs': `require('fairway-puzzles/embed');
      require('fairway-puzzles').load().then(({ bingo }) => console.log(String(bingo.solve({ calls: 'B1 I16 G46 O61' }).call)));`,
  });
  expect(project.node('solve.cjs')).toBe('4\n');
});

test('on a server, even one that is a worker, importing the element does nothing', () => {
  project.link('react');
  project.write({
    'server.js': `Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: class {} });
      const before = Object.keys(globalThis);
      for (const entry of ['embed', 'react', 'dist/embed.js']) await import('fairway-puzzles/' + entry);
      console.log(Object.keys(globalThis).filter((name) => !before.includes(name)));`,
  });
  expect(project.node('server.js')).toBe('[]\n');
});

test('are-the-types-wrong finds nothing', () => {
  const attw = join(SLOW_TESTS, 'node_modules/.bin/attw');
  expect(project.node(attw, project.tarball, '--no-definitely-typed')).toContain('No problems found');
});

test('the module’s types stand alone, with no DOM', () => {
  const text = `${SOLVE} const count: number = await size;
    // @ts-expect-error A bingo puzzle has calls.
    (await load()).bingo.solve({ food: count });`;
  expect(typeCheck('module.ts', text, '--lib', 'es2022')).toBe('');
});

test('the element’s types know its tag and events, and need no React', () => {
  const text = `import 'fairway-puzzles/embed';
    const element = document.createElement('fairway-puzzle');
    element.puzzle = { food: [[0, 0]] };
    element.puzzle = null;
    // @ts-expect-error A puzzle is an object.
    element.puzzle = 5;
    element.addEventListener('fairway-result', ({ detail }) => detail.kind === 'slime' && detail.solution.proven);
    document.addEventListener('fairway-verdict', ({ detail }) => detail.verdict.ok);
    window.addEventListener('fairway-error', ({ detail }) => detail.message.length);
    // @ts-expect-error An edit tells only its kind.
    element.addEventListener('fairway-edit', ({ detail }) => detail.puzzle);`;
  expect(typeCheck('element.ts', text)).toBe('');
});

test('the element’s types for React know its props', () => {
  project.link('@types/react', ROOT);
  const text = `import { FairwayPuzzle } from 'fairway-puzzles/react';
    import { useRef } from 'react';
    export function App() {
      const ref = useRef<HTMLElementTagNameMap['fairway-puzzle']>(null);
      return <fairway-puzzle key="a" ref={ref} className="wide" kind="slime" n={2} layout="board" home="/fairway/"
        puzzle={null} answer={[[0, 0]]} onfairway-verdict={({ detail }) => detail.verdict.ok} />;
    }
    // @ts-expect-error There is no such mode.
    <fairway-puzzle mode="edit" />;
    <FairwayPuzzle kind="slime" puzzle={null} onfairway-finish={({ detail }) => detail.par} />;`;
  expect(typeCheck('app.tsx', text, '--jsx', 'react-jsx')).toBe('');
});
