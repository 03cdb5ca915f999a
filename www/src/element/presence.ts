// Tells a store whether its element is in or near the viewport.

import type { Kind } from '../engine/puzzle';
import type { Store } from '../store/store';
import { windowOf } from '../window';

/** Gives a function that stops watching, and leaves the store detached. */
export function watchPresence(element: HTMLElement, store: Store<Kind>): () => void {
  const observer = new (windowOf(element).IntersectionObserver)(
    (entries) => store.setPresence(entries.at(-1)?.isIntersecting ? 'in view' : 'out of view'),
    { rootMargin: '50%' },
  );
  observer.observe(element);
  store.setPresence('out of view');
  return () => {
    observer.takeRecords();
    observer.disconnect();
    store.setPresence('detached');
  };
}
