// The page's side of the service worker.

import { RELEASE } from '../engine/release';
import { isSitePage } from './site-page';

/** Lets the first board be painted before the service worker starts to use the processor and the network. */
const DELAY_MS = 500;

export async function keepOffline(): Promise<void> {
  // In a sandbox, even reading `navigator.serviceWorker` throws.
  if (!self.origin.startsWith('http') || !('serviceWorker' in navigator)) return;
  const folder = new URL('.', location.href).href;
  if (!isSitePage(location.href, folder)) return;
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  try {
    const script = `${folder}service-worker.js`;
    const registration = await navigator.serviceWorker.getRegistration();
    const worker =
      registration?.scope === folder ? (registration.installing ?? registration.waiting ?? registration.active) : null;
    // A folder has one service worker, and ours must not evict the host's.
    if (worker && worker.scriptURL !== script) return;
    if (worker) {
      worker.postMessage(RELEASE);
      if (navigator.onLine) await registration?.update();
    } else {
      await navigator.serviceWorker.register(script);
    }
  } catch (error) {
    console.warn('Fairway could not store this release for use offline.', error);
  }
}
