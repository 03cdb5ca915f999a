// The entry of dist/service-worker.js.
//
// Each release has a cache of its own, which is filled only once all of its files have come and been checked. A page
// names its release in every request, so a new service worker can take over at once and still serve the older pages.

import { addressOf, otherReleaseError, RELEASE, releaseIn } from '../engine/release';
import type { ServiceWorkerScope } from './service-worker-scope';
import { isSitePage } from './site-page';

declare const self: ServiceWorkerScope;
/** The hash of each file that the page may ask for, by name. */
declare const INTEGRITY: Record<string, string>;

/** How long a stalled connection may keep the stored page from opening. */
const NETWORK_TIMEOUT_MS = 3000;
/** The browser asks for this by a fixed address, which is part of the installed app's identity. */
const MANIFEST = 'manifest.webmanifest';
const WASM = 'fairway.wasm';
const WASM_SCRIPT = 'fairway-wasm.js';

const folder = self.registration.scope;
/** Caches belong to the whole origin, which may hold the host's own and another Fairway's. */
const cacheOf = (release: string): string => `fairway ${folder} ${release}`;

async function download(name: string): Promise<[string, Response]> {
  const response = await fetch(addressOf(name), { cache: 'no-cache', integrity: INTEGRITY[name] });
  return [name, response];
}

/**
 * A host may add to the HTML, so it is not checked against a hash. A host may also redirect to it, so it is copied into
 * a new response, which is not marked as redirected.
 */
async function downloadPage(): Promise<[string, Response]> {
  const response = await fetch(addressOf('index.html'), { cache: 'no-cache' });
  const html = await response.text();
  if (!response.ok || !html.includes(addressOf('page.js'))) throw otherReleaseError('index.html');
  return ['index.html', new Response(html, { headers: response.headers })];
}

function downloadWasm(): Promise<[string, Response]> {
  return download(WASM).catch((error) => {
    console.warn(`${WASM} did not load, so its copy in a script is stored.`, error);
    return download(WASM_SCRIPT);
  });
}

async function install(): Promise<void> {
  const others = Object.keys(INTEGRITY).filter((name) => name !== WASM && name !== WASM_SCRIPT);
  const files = await Promise.all([downloadPage(), downloadWasm(), ...others.map(download)]);
  const cache = await caches.open(cacheOf(RELEASE));
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
}

/** Older releases can go once the only open page is of this one. */
async function removeOtherReleases(): Promise<void> {
  const names = await caches.keys();
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (isUpdating || windows.filter(({ url }) => isSitePage(url, folder)).length > 1) return;
  const others = names.filter((name) => name.startsWith(cacheOf('')) && name !== cacheOf(RELEASE));
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Storage that has failed must not break a page that is online. */
function stored(name: string, release: string): Promise<Response | undefined> {
  return caches.match(name, { cacheName: cacheOf(release), ignoreVary: true }).catch((error) => {
    console.warn(`The stored ${name} could not be read.`, error);
    return undefined;
  });
}

/** The host's copy, so that a new release shows at the next load; or ours, if the host is down, slow or out of reach. */
async function freshOrStored(request: Request, name: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const [first] = await Promise.allSettled([Promise.race([fresh, timeout])]);
  if (first.status === 'fulfilled' && first.value && first.value.status < 500) return first.value;
  return (await stored(name, RELEASE)) ?? fresh;
}

/** Returns `undefined` for any request that is not the page's, which the browser then fetches as usual. */
function answer(request: Request): Promise<Response> | undefined {
  if (request.method !== 'GET' || !request.url.startsWith(folder)) return undefined;
  if (request.mode === 'navigate')
    return isSitePage(request.url, folder) ? freshOrStored(request, 'index.html') : undefined;
  const [name = ''] = request.url.slice(folder.length).split('?');
  if (name === MANIFEST) return freshOrStored(request, name);
  const release = releaseIn(request.url);
  if (!release || !Object.hasOwn(INTEGRITY, name)) return undefined;
  return stored(name, release).then((response) => response ?? fetch(request));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
// Takes control at once, since the page that has just registered us may go offline and then need a worker or Ukrainian.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// Each page tells us its release when it has started.
self.addEventListener('message', (event) => {
  if (event.data === RELEASE) event.waitUntil(removeOtherReleases());
});
self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
