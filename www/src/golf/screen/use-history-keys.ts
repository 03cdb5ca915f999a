import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../../ui/hooks';
import { historyKey } from '../../ui/shortcuts';
import type { HistorySteps } from '../work';

/** The keys for Undo and Redo act on the program wherever the focus is, except in another field or in a dialog. */
export function useHistoryKeys(history: HistorySteps | undefined): void {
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
