import { expect, test } from '@playwright/test';
import { projectFile } from '../docs.js';

test('the README and the package ask for the Node that the bundlers need', () => {
  const { node } = JSON.parse(projectFile('package.json')).engines;
  const { packages } = JSON.parse(projectFile('www/tests/slow/package-lock.json'));
  expect(node).toBe(packages['node_modules/vite'].engines.node.replace(/\.0\b/g, ''));
  expect(projectFile('README.md')).toContain(node);
});
