// The one place for notices. It floats over the foot of the status, so that nothing moves when one comes.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Words } from '../words/words';
import { Button, IconButton } from './controls';
import { useObserved, useVisibility } from './hooks';
import type { Notice, Notices } from './notices';

/** The room that a long notice needs above its bottom edge. */
const ROOM_PIXELS = 110;

export function NoticeArea({ notices, words }: { notices: Notices; words: Words }): VNode {
  const { shown, reminding } = useObserved(notices);
  const home = useRef<HTMLDivElement>(null);
  // On a phone the fields are far below the status, so a notice follows the person when they scroll down to them.
  const isFollowing = useVisibility(home, ROOM_PIXELS) === 'above';
  const dismiss = (notice: Notice, then?: () => void) => (): void => {
    notices.close(notice);
    // The button is about to go, and would take the focus with it.
    home.current?.closest('.widget')?.querySelector<HTMLElement>('canvas[tabindex]')?.focus({ preventScroll: true });
    then?.();
  };
  return (
    <>
      <div ref={home} class="notice-home" />
      <div class={isFollowing ? 'notices following' : 'notices'} aria-live="polite">
        {reminding && (
          <Button class="reminder" onClick={reminding.action?.go}>
            {reminding.reminder?.(words)}
          </Button>
        )}
        {shown && (
          <div class={shown.isError ? 'notice wrong' : 'notice'}>
            <p role={shown.isError ? 'alert' : undefined}>{shown.say(words)}</p>
            {shown.action && <Button onClick={dismiss(shown, shown.action.go)}>{shown.action.label(words)}</Button>}
            <IconButton icon="close" label={words.dismiss} onClick={dismiss(shown)} />
          </div>
        )}
      </div>
    </>
  );
}
