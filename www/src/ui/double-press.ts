// A double press on a button acts once. Its second half would close what the first opened, or land on what came next.

import { useMemo } from 'preact/hooks';

const SAME_PLACE_PIXELS = 24;
const DOUBLE_PRESS_MS = 500;

type Handlers = Record<'onPointerDownCapture' | 'onClickCapture', (event: MouseEvent) => void>;

/** Handlers for an element around buttons. One with `data-repeats` is meant to be pressed again and again. */
export function useDoublePressGuard(): Handlers {
  return useMemo(() => {
    /** The click that may turn out to be the first half of a double press. */
    let firstClick: MouseEvent | undefined;
    let isByMouse = false;
    return {
      onPointerDownCapture(event) {
        isByMouse = (event as PointerEvent).pointerType === 'mouse';
        if (firstClick && isSecondHalf(event, firstClick)) event.stopPropagation();
        else firstClick = undefined;
      },
      onClickCapture(event) {
        // `detail` counts a mouse's clicks in a row, by the person's own setting. It is 0 for a click made by a key.
        const isByPointer = event.detail > 0;
        const mayBeSecondHalf = isByMouse ? event.detail > 1 : isByPointer;
        if (firstClick && mayBeSecondHalf) {
          event.stopPropagation();
          event.preventDefault();
          return;
        }
        const button = (event.composedPath()[0] as Element).closest('button, summary');
        firstClick = isByPointer && button && !button.matches('[data-repeats]') ? event : undefined;
      },
    };
  }, []);
}

function isSecondHalf(press: MouseEvent, first: MouseEvent): boolean {
  const distance = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY);
  return press.timeStamp - first.timeStamp <= DOUBLE_PRESS_MS && distance < SAME_PLACE_PIXELS;
}
