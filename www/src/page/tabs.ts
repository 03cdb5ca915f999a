// The three puzzles as tabs.

import { KINDS } from '../api/open';
import type { Kind } from '../api/public';
import { button, h } from '../ui/dom';
import { icon } from '../ui/icons';
import type { Words } from '../words/words';

export interface Tabs {
  element: HTMLElement;
  select(kind: Kind): void;
}

export function puzzleTabs(words: Words, onChoose: (kind: Kind) => void): Tabs {
  const tabs = KINDS.map((kind) => {
    const tab = button(icon(kind), () => onChoose(kind), { role: 'tab', id: `tab-${kind}`, 'aria-controls': 'puzzle' });
    tab.append(words[kind].name);
    return tab;
  });
  const element = h('div', { role: 'tablist', 'aria-label': words.page.puzzles }, ...tabs);
  element.addEventListener('keydown', (event) => {
    const at = tabs.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to % tabs.length)?.focus();
    tabs.at(to % tabs.length)?.click();
  });
  const select = (kind: Kind): void => {
    tabs.forEach((tab, index) => {
      tab.setAttribute('aria-selected', String(KINDS[index] === kind));
      tab.tabIndex = KINDS[index] === kind ? 0 : -1;
    });
  };
  return { element, select };
}
