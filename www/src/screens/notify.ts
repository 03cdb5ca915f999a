// A widget's own notices. The next edit closes them, and an edit that replaces the person's work shows one.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Kind } from '../engine/puzzle';
import type { Game } from '../game/game';
import { isEmpty } from '../store/doc';
import type { Edit } from '../store/state';
import { useLatest } from '../ui/hooks';
import type { Notice } from '../ui/notices';
import type { Context, Host } from './context';

/** For work that an example, a file or the like has replaced. */
export function replacedNotice(host: Host, undo: () => void): Notice {
  return {
    say: ({ work }) => (host.savedWork?.isSaving ? work.replacedAndKept : work.replaced),
    action: { label: ({ work }) => work.bringBack, go: undo },
  };
}

export function useNotify<K extends Kind>(game: Game<K>, host: Host): Context<K>['notify'] {
  const latest = useLatest(host);
  const withdraw = useRef<() => void>(undefined);
  const notify = useMemo(
    (): Context<K>['notify'] => (notice) => {
      withdraw.current = latest.current.notices.show(typeof notice === 'string' ? { say: () => notice } : notice);
    },
    [],
  );

  useLayoutEffect(() => {
    const notifyIfReplaced = (edit: Edit | undefined): void => {
      if (edit?.replaced && !isEmpty(edit.replaced) && !edit.isRestart)
        notify(replacedNotice(latest.current, () => game.store.undo()));
    };
    let before = game.state;
    notifyIfReplaced(before.edit);
    const stop = game.subscribe(() => {
      const { doc, screen, edit } = game.state;
      // A change of screen closes notices too, but not after a replacing edit, which may itself have switched the
      // screen.
      if (doc !== before.doc || (screen !== before.screen && !before.edit?.replaced)) host.notices.closeTransient();
      if (doc !== before.doc) notifyIfReplaced(edit);
      before = game.state;
    });
    return () => {
      stop();
      withdraw.current?.();
    };
  }, [game]);
  return notify;
}
