import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/browsers.js';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  // One more than the cores of a small machine, since some tests only wait for a time limit.
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: true,
  // docs/developing.md says which `make` target runs which.
  projects: [
    { name: 'unit', testDir: 'unit' },
    { name: 'page', testDir: 'page', grepInvert: /@slow/ },
    { name: 'slow', testDir: 'slow' },
    { name: 'slow', testDir: 'page', grep: /@slow/ },
  ],
  use: {
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    // A service worker would hide requests from `page.route`. Its own tests allow it.
    serviceWorkers: 'block',
    // Chromium drops a scrolling key that is pressed in the last frame of the previous key's animation.
    launchOptions: { executablePath: findBrowser('headless'), args: ['--disable-smooth-scrolling'] },
  },
});
