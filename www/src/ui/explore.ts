import type { Words } from '../words/words';
import { type Child, h, type Part } from './dom';

/** Controls for "what if", folded away until they are wanted. They are only brought up to date while open. */
export function explore(words: Words, content: Child[], render: () => void): Part {
  const element = h(
    'details',
    { class: 'explore' },
    h('summary', {}, words.explore),
    h('div', { class: 'stack' }, ...content),
  );
  const renderIfOpen = (): void => {
    if (element.open) render();
  };
  element.addEventListener('toggle', renderIfOpen);
  return { element, render: renderIfOpen };
}
