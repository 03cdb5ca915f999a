// The one menu, for all that need not show at once.

import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { windowOf } from '../window';
import { Button, IconButton } from './controls';

export interface MenuItem {
  label: string;
  action?(): void;
  /** The address that it opens in a new tab. */
  href?: string;
  isUnavailable?: boolean;
}

const GAP = 4;

export function Menu({ label, items }: { label: string; items: MenuItem[] }): VNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  useLayoutEffect(() => {
    const button = opener.current;
    const menu = list.current;
    if (!isOpen || !button || !menu) return undefined;
    const view = windowOf(menu);
    // Scrolling inside a host's own shadow root sends us no event, so the menu looks for its button in every frame.
    let frame = view.requestAnimationFrame(function follow(): void {
      place(menu, button.getBoundingClientRect());
      frame = view.requestAnimationFrame(follow);
    });
    // Before iOS 18.3, a tap outside a popover does not close it.
    const closeFromOutside = (event: Event): void => {
      if (!event.composedPath().some((each) => each === menu || each === button)) menu.hidePopover();
    };
    view.document.addEventListener('pointerdown', closeFromOutside, true);
    return () => {
      view.cancelAnimationFrame(frame);
      view.document.removeEventListener('pointerdown', closeFromOutside, true);
    };
  }, [isOpen]);
  const choose = ({ action }: MenuItem): void => {
    list.current?.hidePopover();
    opener.current?.focus();
    action?.();
  };
  return (
    <div>
      <IconButton ref={opener} icon="more" label={label} popovertarget={id} />
      <div
        ref={list}
        id={id}
        class="menu"
        popover="auto"
        role="group"
        aria-label={label}
        onBeforeToggle={(event) => setIsOpen(event.newState === 'open')}
      >
        {items.map((item) =>
          item.href ? (
            <a key={item.label} href={item.href} target="_blank" rel="noopener" onClick={() => choose(item)}>
              {item.label}
            </a>
          ) : (
            <Button key={item.label} isUnavailable={item.isUnavailable} onClick={() => choose(item)}>
              {item.label}
            </Button>
          ),
        )}
      </div>
    </div>
  );
}

/** Puts the menu under its button, or over it if it does not fit and there is more room there. It stays on screen. */
function place(list: HTMLElement, button: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = list;
  const { clientWidth } = list.ownerDocument.documentElement;
  const { innerHeight } = windowOf(list);
  const roomBelow = innerHeight - button.bottom;
  const goesBelow = roomBelow >= height + 2 * GAP || roomBelow >= button.top;
  const top = goesBelow ? button.bottom + GAP : button.top - GAP - height;
  list.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
  list.style.left = `${Math.max(GAP, Math.min(button.right, clientWidth - GAP) - width)}px`;
}
