// A double press on a button acts once. Its second half would close what the first opened, or land on what came next.

import { useMemo } from 'preact/hooks';

const SAME_PLACE_PIXELS = 24;
const DOUBLE_PRESS_MS = 500;

type Handlers = Record<'onPointerDownCapture' | 'onClickCapture', (event: MouseEvent) => void>;

/** Handlers for an element around buttons. One with `data-repeats` is meant to be pressed again and again. */
export function useDoublePressGuard(): Handlers {
  return useMemo(() => {
    let first: MouseEvent | undefined;
    let isByMouse = false;
    return {
      onPointerDownCapture(event) {
        isByMouse = (event as PointerEvent).pointerType === 'mouse';
        if (first && repeats(event, first)) event.stopPropagation();
        else first = undefined;
      },
      onClickCapture(event) {
        // The system counts a mouse's clicks by the person's own setting. A click that a key has made has no count.
        if (first && event.detail > (isByMouse ? 1 : 0)) {
          event.stopPropagation();
          event.preventDefault();
          return;
        }
        const button = (event.composedPath()[0] as Element).closest('button, summary');
        first = event.detail > 0 && button && !button.matches('[data-repeats]') ? event : undefined;
      },
    };
  }, []);
}

function repeats(press: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
  return press.timeStamp - first.timeStamp <= DOUBLE_PRESS_MS && distance < SAME_PLACE_PIXELS;
}
