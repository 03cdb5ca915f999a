// The slime search's progress, with Stop or "Search longer".

import type { Context } from '../ui/context';
import { button, h, type Part, setText } from '../ui/dom';

export function searchControl({ session, words, announce }: Context<'slime'>): Part {
  const { searcher } = session;
  const bar = h('progress', { 'aria-label': words.slime.searching });
  const bound = h('span', { class: 'hint' });
  let isAwaited = false;

  // One button for both, so that the keyboard's focus stays as it changes.
  const toggle = button('', () => {
    const { solved } = session.analysis;
    isAwaited = true;
    if (searcher.progress !== undefined) searcher.stop();
    else if (solved && session.isSolved) searcher.goOn(session.doc, solved.solution);
    render();
  });
  const element = h('div', { class: 'row search' }, bar, bound, toggle);

  const render = (): void => {
    const solution = session.analysis.solved?.solution;
    const isSearching = searcher.progress !== undefined;
    element.hidden = !solution || solution.proven || !session.isSolved;
    element.classList.toggle('searching', isSearching && !isAwaited);
    [bar.hidden, bound.hidden, bar.value] = [!isSearching, isSearching, searcher.progress ?? 0];
    setText(toggle, isSearching ? words.slime.stop : words.slime.searchLonger);
    if (!solution) return;
    setText(bound, words.slime.bound(solution.lowerBound));
    if (isAwaited && !isSearching) announce(words.slime.summary(solution.cells.length / 2, solution.proven));
    isAwaited &&= isSearching;
  };
  return { element, render };
}
