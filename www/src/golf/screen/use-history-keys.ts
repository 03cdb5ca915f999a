import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../../ui/hooks';
import { historyKey } from '../../ui/shortcuts';
import type { Steps } from '../work';

/** Ctrl+Z is the editor's wherever the focus is, but for a field that has a history of its own. */
export function useHistoryKeys(history: Steps | undefined): void {
  const latest = useLatest(history);
  useLayoutEffect(() => {
    const undoOrRedo = (event: KeyboardEvent): void => {
      const verb = historyKey(event);
      const [target] = event.composedPath();
      if (!verb || (target instanceof Element && target.closest('input, textarea:not(.editor), dialog'))) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current?.[verb]?.();
    };
    document.addEventListener('keydown', undoOrRedo, { capture: true });
    return () => document.removeEventListener('keydown', undoOrRedo, { capture: true });
  }, []);
}
