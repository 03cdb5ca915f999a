// The shell of the page, which index.html shows while the rest is on its way.

import { type Layout, layoutIn } from '../screens/context';
import { KEYS } from '../storage/keys';
import { locate } from '../storage/local';

/** In someone's frame the page is bare, and its one widget has the layout that the address names. */
export function embedding(): { isBare: boolean; layout: Layout } {
  const parameters = new URLSearchParams(location.search);
  return { isBare: parameters.has('embed'), layout: layoutIn(parameters.get('layout')) };
}

/** The theme to use. A frame cannot see its host's colours, so it is light unless dark is asked for. */
export function themeFor(asked: string | undefined): string {
  return embedding().isBare && asked !== 'dark' ? 'light' : (asked ?? '');
}

/**
 * Gives the shell the layout and the theme that the page will have. Whichever of preload.js and page.js runs first does
 * it.
 */
export function styleShell(): void {
  const { isBare, layout } = embedding();
  const { classList, dataset } = document.documentElement;
  classList.toggle('bare', isBare);
  classList.toggle('filled', isBare && layout !== 'full');
  classList.toggle('edgeless', isBare && layout === 'figure');
  dataset.theme ??= themeFor(new URLSearchParams(location.search).get('theme') ?? (isBare ? '' : savedTheme()));
}

export function notePageScript(): void {
  document.documentElement.classList.add('started');
}

/** Call it once the document has loaded. Without page.js, the shell would say for ever that it is loading. */
export function sayIfPageScriptIsMissing(): void {
  const status = document.querySelector('html:not(.started) .loading');
  if (status) status.textContent = 'Fairway did not load. Reload the page to try again.';
}

function savedTheme(): string {
  try {
    return String(locate(KEYS.settings).record?.theme ?? '');
  } catch {
    // The page warns of storage that it cannot read.
    return '';
  }
}
