import { readFileSync } from 'node:fs';

export function projectFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

/** The first block of code in a page of the docs that holds `part`, so that a test runs what a reader would copy. */
export function recipeIn(page, part) {
  const blocks = projectFile(`docs/${page}.md`).split(/^```.*\n/m);
  return blocks.find((block, index) => index % 2 === 1 && block.includes(part));
}
