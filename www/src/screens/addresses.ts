// Where links and snippets point.

import type { Texts } from '../engine/puzzle';
import { scriptUrl } from '../engine/script-url';
import type { Host } from './context';

/** The address that snippets use when Fairway is not on a web server. */
const PLACEHOLDER = 'https://your.site/fairway/';

/** The page that opens a code: this one, the one that an article names, or the one beside our script. */
export function homeOf({ is, home }: Pick<Host, 'is' | 'home'>): URL | undefined {
  let address: string | undefined = location.href;
  if (is === 'article') address = home?.trim() || (scriptUrl && new URL('index.html', scriptUrl).href);
  const url = address && URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : undefined;
  if (!url || !['http:', 'https:', 'file:'].includes(url.protocol)) return undefined;
  if (is !== 'article') url.search = '';
  url.hash = '';
  return url;
}

export function linkTo(home: URL, code: string, isChallenge: boolean, viewpoint: Texts = {}): string {
  const url = new URL(home);
  if (isChallenge) url.searchParams.set('mode', 'challenge');
  else for (const [name, text] of Object.entries(viewpoint)) url.searchParams.set(name, text);
  return `${url}#${code}`;
}

/** Whether an address opens only on this computer: a file, or a loopback address. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** `text` is Markdown already. Parentheses in the address are escaped, since one could end the link. */
export function markdownLink(text: string, address: string): string {
  return `[${text}](${address.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

/** The folder that holds embed.js and index.html, if others can reach it. */
export function siteAddress(): { folder: string; isPlaceholder: boolean } {
  const isHosted = scriptUrl?.startsWith('http');
  return { folder: isHosted ? new URL('.', scriptUrl).href : PLACEHOLDER, isPlaceholder: !isHosted };
}
