// When a button brings another board, the second half of a double tap on it must not become a move there.

import { useMemo } from 'preact/hooks';

const [SAME_PLACE_PIXELS, DOUBLE_TAP_MS] = [24, 500];

interface Guard {
  /** For an element around the button and the board. */
  handlers: Record<'onPointerDownCapture' | 'onClickCapture', (event: MouseEvent) => void>;
  /** Ignores whatever repeats the latest tap, until a tap comes that does not. */
  arm(): void;
}

export function useDoubleTapGuard(): Guard {
  return useMemo(() => {
    let [latest, armed]: (MouseEvent | undefined)[] = [];
    const look = (event: MouseEvent): void => {
      latest = event;
      if (armed && repeats(event, armed)) event.stopPropagation();
      else armed = undefined;
    };
    return {
      handlers: { onPointerDownCapture: look, onClickCapture: look },
      arm() {
        // A click that a key has made has no place.
        armed = latest?.detail ? latest : undefined;
      },
    };
  }, []);
}

function repeats(tap: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(tap.pageX - first.pageX, tap.pageY - first.pageY);
  return tap.timeStamp - first.timeStamp <= DOUBLE_TAP_MS && distance < SAME_PLACE_PIXELS;
}
