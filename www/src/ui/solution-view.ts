// Our result: one plain line, and the answer as text to copy.

import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import type { Context } from './context';
import { CopyBox } from './copy-box';
import { h, type Part, setText } from './dom';

const MOST_CELLS_SHOWN = 150;

export function solutionView<K extends Kind>({ session, words }: Context<K>, extras: Part[]): Part {
  const panel = PANELS[session.kind];
  const line = h('p', { class: 'result' });
  const output = new CopyBox(words, words[session.kind].output, panel.answerField.rows);
  const element = h('div', { class: 'stack' }, line, ...extras.map((part) => part.element), output.element);
  const render = (): void => {
    const { solved, failure } = session.analysis;
    element.hidden = !solved;
    element.classList.toggle('stale', !!failure || session.isBusy);
    if (!solved) return;
    const answer = panel.ourAnswer(solved);
    setText(line, panel.summary(solved, words));
    output.show(panel.printAnswer(answer, MOST_CELLS_SHOWN), () => panel.printAnswer(answer));
    for (const part of extras) part.render();
  };
  return { element, render };
}
