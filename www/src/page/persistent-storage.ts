// Asking the browser not to clear our storage when it runs short of room.

import type { Storage } from '../storage/storage';

/** Some browsers ask the person in turn, so this waits until there is work to keep. */
export function requestPersistenceOnceSaved(storage: Storage): void {
  const stop = storage.subscribe(async () => {
    if (!storage.state.hasSavedWork) return;
    stop();
    try {
      // An address that is not secure has no `navigator.storage`.
      await navigator.storage?.persist();
    } catch (error) {
      console.warn('Fairway could not ask for lasting storage.', error);
    }
  });
}
