import { readdirSync, readFileSync } from 'node:fs';

export const ROOT = new URL('../../', import.meta.url);

/** The path of each page of the manual. */
export const MANUAL = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export function projectFile(path) {
  return readFileSync(new URL(path, ROOT), 'utf8');
}

/** The blocks of code in a Markdown file, so that a test runs what a reader would copy. */
export function samplesIn(path) {
  const blocks = projectFile(path).matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}

/** The first block of code in a page of the docs that holds `part`. */
export function recipeIn(page, part) {
  return samplesIn(`docs/${page}.md`).find(({ code }) => code.includes(part)).code;
}
