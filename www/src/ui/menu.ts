// The one menu, for all that need not show at once.

import { button, h } from './dom';
import { iconButton } from './icons';

export type MenuItem = [label: string, action: () => void];
const GAP = 4;

export function menu(label: string, items: () => MenuItem[]): HTMLElement {
  const list = h('div', { class: 'menu', popover: true, role: 'group', 'aria-label': label });
  const opener = iconButton('more', label, () => {});
  opener.popoverTargetElement = list;

  list.addEventListener('beforetoggle', (event) => {
    if (event.newState !== 'open') return;
    const choose = (action: () => void) => (): void => {
      list.hidePopover();
      opener.focus();
      action();
    };
    list.replaceChildren(...items().map(([text, action]) => button(text, choose(action))));
    const { right, bottom } = opener.getBoundingClientRect();
    list.style.top = `${bottom + scrollY + GAP}px`;
    list.style.right = `${Math.max(GAP, document.documentElement.clientWidth - right - scrollX)}px`;
  });
  return h('div', {}, opener, list);
}
