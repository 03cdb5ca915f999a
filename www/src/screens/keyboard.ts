// Which key presses are the widget's, and which its host's.

import { useLayoutEffect } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import { useLatest } from '../ui/hooks';
import { historyKey } from '../ui/shortcuts';
import type { Context } from './context';

type KeyHandlers = Record<'onKeyDown' | 'onKeyUp' | 'onKeyPress', (event: KeyboardEvent) => void>;

/** Handlers for the widget's root. On our own page, Ctrl+Z also works with the focus outside it. */
export function useKeyboard<K extends Kind>(context: Context<K>): KeyHandlers {
  const latest = useLatest(context);
  const undoOrRedo = (event: KeyboardEvent): void => {
    const { store, words } = latest.current;
    const { mode, screen } = store.state;
    // The Golf screen has a history of its own.
    const verb = mode !== 'view' && screen !== 'test' && !event.defaultPrevented && historyKey(event);
    if (!verb) return;
    event.preventDefault();
    store[verb](verb === 'undo' ? words.undone : words.redone);
  };
  useLayoutEffect(() => {
    if (context.host.is === 'article') return undefined;
    document.addEventListener('keydown', undoOrRedo);
    return () => document.removeEventListener('keydown', undoOrRedo);
  }, []);

  // A host sees our element as the target, so its shortcuts cannot tell that the person is typing in a field. Tab and
  // Escape still go through, since the host's dialogs need them.
  const keepFromHost = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
  };
  return {
    onKeyDown(event) {
      undoOrRedo(event);
      keepFromHost(event);
    },
    onKeyUp: keepFromHost,
    onKeyPress: keepFromHost,
  };
}
