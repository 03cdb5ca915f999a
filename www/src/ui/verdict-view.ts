// The judge's verdict, with a button for each fault that marks its cells.

import type { Fault } from '#wasm';
import type { Kind } from '../api/public';
import type { BoardView } from '../board/board-view';
import { PANELS } from '../panels';
import type { Context } from './context';
import { button, fill, h, type Part, setText } from './dom';

const NO_FAULTS: Fault[] = [];

/** The verdict in one line, or an invitation while there is no answer. */
export function verdictLine<K extends Kind>({ session, words }: Context<K>): string {
  const { solved, judged } = session.analysis;
  if (solved && judged?.verdict.ok) return PANELS[session.kind].praise(solved, judged.answer, words);
  return judged && session.doc.answer.trim()
    ? words.wrong(judged.verdict.faults.length)
    : words[session.kind].invitation;
}

export function verdictView<K extends Kind>(context: Context<K>, board: BoardView<K>): Part {
  const { session, words, mode } = context;
  const line = h('p', { class: 'result' });
  const list = h('ul', { class: 'faults' });
  // In a challenge the faults would give the answer away, so they wait to be asked for.
  const reasons = mode === 'challenge' ? h('details', {}, h('summary', {}, words.showWhy), list) : list;
  let faults: Fault[] = [];
  let chosen: Fault | undefined;

  const mark = (): void => {
    const areShown = !(reasons instanceof HTMLDetailsElement) || reasons.open;
    // Marking all the food or every empty square says little, so those wait until they are chosen.
    const telling = faults.filter((fault) => fault.code !== 'food-count' && fault.code !== 'empty-squares');
    board.markFaults(areShown ? (chosen ? [chosen] : telling) : [], !!chosen);
    list.querySelectorAll('button').forEach((item, index) => {
      item.setAttribute('aria-pressed', String(faults[index] === chosen));
    });
  };
  const choose = (fault: Fault): void => {
    chosen = fault === chosen ? undefined : fault;
    mark();
  };
  reasons.addEventListener('toggle', mark);

  const render = (): void => {
    const { judged, failure } = session.analysis;
    const isBegun = !!session.doc.answer.trim();
    setText(line, verdictLine(context));
    line.dataset.verdict = judged?.verdict.ok ? 'right' : isBegun ? 'wrong' : 'none';
    element.classList.toggle('stale', !!failure || session.isBusy);
    const latest = (isBegun && judged?.verdict.faults) || NO_FAULTS;
    if (latest === faults) return;
    [faults, chosen] = [latest, undefined];
    reasons.hidden = faults.length === 0;
    fill(
      list,
      ...faults.map((fault) =>
        h(
          'li',
          {},
          button(words.fault(fault), () => choose(fault)),
        ),
      ),
    );
    mark();
  };
  const element = h('div', { class: 'verdict' }, line, reasons);
  return { element, render };
}
