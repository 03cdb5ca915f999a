// How much height a host has left a widget. With too little, the widget drops its extras before it shrinks its board.

import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { windowOf } from '../window';

/** `short` hides the controls under the status, except a game's buttons. `tiny` hides the goal too. */
export type Room = 'ample' | 'short' | 'tiny';

const SHORT_BELOW = 460;
const TINY_BELOW = 330;

function roomIn(height: number): Room {
  if (height < TINY_BELOW) return 'tiny';
  return height < SHORT_BELOW ? 'short' : 'ample';
}

/**
 * The probe is empty and 100% tall, so it has a height only if the host has set one. A container query on height would
 * collapse a widget that has none.
 */
export function useRoom(probe: RefObject<HTMLElement | null>): Room {
  const [room, setRoom] = useState<Room>('ample');
  useLayoutEffect(() => {
    const measure = (): void => {
      const height = probe.current?.offsetHeight || Infinity;
      setRoom(roomIn(height));
    };
    const observer = new (windowOf(probe.current).ResizeObserver)(measure);
    if (probe.current) observer.observe(probe.current);
    return () => observer.disconnect();
  }, []);
  return room;
}
