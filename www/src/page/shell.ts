// The page around the element: tabs and settings.

import type { Kind } from '../api/public';
import { FairwayPuzzle, onPage, register } from '../element/element';
import { hold, openingExample } from '../element/holding';
import { fill, h, select } from '../ui/dom';
import { wordsFor } from '../words/words';
import { SOURCES } from './sources';
import { puzzleTabs } from './tabs';

export function startPage(): void {
  register();
  const words = wordsFor(null);
  const root = document.documentElement;
  const panel = h('div', { id: 'puzzle', role: 'tabpanel' });
  const elements: Partial<Record<Kind, FairwayPuzzle>> = {};

  const show = (kind: Kind): void => {
    const element = elements[kind] ?? new FairwayPuzzle();
    if (!elements[kind]) onPage.set(element, { holding: hold(kind, openingExample(kind)), isBare: false, onTab() {} });
    elements[kind] = element;
    element.setAttribute('kind', kind);
    element.setAttribute('theme', theme.value);
    document.body.className = kind;
    panel.setAttribute('aria-labelledby', `tab-${kind}`);
    tabs.select(kind);
    fill(panel, element);
    const { title, href } = SOURCES[kind];
    document.querySelector('footer')?.replaceChildren(`${words.page.source} `, h('a', { href }, title));
  };
  const tabs = puzzleTabs(words, show);
  const theme = select(words.page.themes, (value) => {
    root.dataset.theme = value;
    panel.firstElementChild?.setAttribute('theme', value);
  });
  theme.setAttribute('aria-label', words.page.theme);
  document.querySelector('header')?.append(tabs.element, h('div', { class: 'settings' }, theme));
  document.querySelector('main')?.replaceChildren(panel);
  show('doorknob');
}
