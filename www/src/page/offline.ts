// The page's side of the service worker.

import { RELEASE } from '../engine/release';
import { isSitePage } from './site-page';

/** The first board is painted before the service worker takes its share of the processor and the line. */
const DELAY_MS = 500;

export async function keepOffline(): Promise<void> {
  // In a sandbox, even reading `navigator.serviceWorker` throws.
  if (!self.origin.startsWith('http') || !('serviceWorker' in navigator)) return;
  const folder = new URL('.', location.href).href;
  if (!isSitePage(location.href, folder)) return;
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  try {
    const script = `${folder}service-worker.js`;
    const present = await navigator.serviceWorker.getRegistration();
    const worker = present?.scope === folder ? (present.installing ?? present.waiting ?? present.active) : null;
    // A folder has one service worker, and ours must not evict the host's.
    if (worker && worker.scriptURL !== script) return;
    worker?.postMessage(RELEASE);
    if (!worker) await navigator.serviceWorker.register(script);
    else if (navigator.onLine) await present?.update();
  } catch (error) {
    console.warn('Fairway could not store this release for use offline.', error);
  }
}
