// Finds a browser, or a tool that gives WebKit a virtual screen. It looks in an environment variable, on PATH, and
// where installers put it. Run as a script with a name, it prints the path.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** @param {string[]} names */
const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const CHROMIUMS = [
  ...onPath('chromium', 'chromium-browser', 'google-chrome'),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  chromium.executablePath(),
];
const SHELLS = onPath('chromium-headless-shell', 'chrome-headless-shell');

/** @type {Record<string, (string | undefined)[]>} */
const PLACES = {
  chromium: [process.env.CHROMIUM, ...CHROMIUMS],
  // Chromium without its windows, which opens a page in half the time.
  shell: [process.env.CHROMIUM, ...SHELLS],
  headless: [process.env.CHROMIUM, ...SHELLS, ...CHROMIUMS],
  firefox: [
    process.env.FIREFOX,
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ],
  webkit: [process.env.WEBKIT_DRIVER, ...onPath('WebKitWebDriver')],
  xvfb: onPath('xvfb-run'),
  xauth: onPath('xauth'),
};

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findBrowser(name) {
  return PLACES[name]?.find((path) => path && existsSync(path));
}

if (process.argv[1]?.endsWith('browsers.js')) {
  const path = findBrowser(process.argv[2] ?? '');
  if (path) console.log(path);
  else process.exitCode = 1;
}
