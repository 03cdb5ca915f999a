// Rows of small buttons that load a puzzle.

import type { Kind } from '../api/public';
import { PANELS } from '../panels';
import { BLANK, type Change, differs, PUZZLE_FIELDS } from '../state/doc';
import type { Context } from './context';
import { button, h, type Part } from './dom';

export function exampleChips<K extends Kind>({ session, words }: Context<K>): Part {
  const { kind } = session;
  const { examples, random } = PANELS[kind];
  const load = (change: Change, said: string): void => void session.edit({ answer: '', ...change }, { said });
  const numbered = examples.map((example, index) => {
    const name = words.example(index + 1);
    return button(String(index + 1), () => load(example, name), { 'aria-label': name, title: name });
  });
  const cleared = Object.fromEntries(PUZZLE_FIELDS[kind].map((name) => [name, BLANK[name]]));
  const element = h(
    'div',
    { class: 'chips', role: 'group', 'aria-label': words.examples },
    h('span', { class: 'caption', 'aria-hidden': 'true' }, words.examples),
    ...numbered,
    h(
      'span',
      { class: 'chips' },
      button(words[kind].random, () => load(random(), words[kind].random)),
      button(words.clear, () => load(cleared, words.cleared)),
    ),
  );
  const render = (): void => {
    numbered.forEach((chip, index) => {
      chip.setAttribute('aria-current', String(!differs(session.doc, { ...session.doc, ...examples[index] })));
    });
  };
  return { element, render };
}

export function mistakeChips<K extends Kind>({ session, words }: Context<K>): HTMLElement {
  const chips = Object.entries(words.mistakes).flatMap(([name, label]) => {
    const mistake = PANELS[session.kind].mistakes[name];
    return mistake ? [button(label, () => session.edit(mistake, { said: label }))] : [];
  });
  return h('div', { class: 'chips' }, h('span', { class: 'caption' }, words.wrongAnswers), ...chips);
}
