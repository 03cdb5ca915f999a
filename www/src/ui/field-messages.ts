// The error and the notes under a field. An error quotes its line and can select its place.

import type { Note } from '#wasm';
import type { Words } from '../words/words';
import type { Failure } from '../work/analyse';
import { button, type Child, fill, h, uniqueId } from './dom';

type Control = HTMLInputElement | HTMLTextAreaElement;
const CONTEXT = 18;

export class FieldMessages {
  readonly element = h('div', { class: 'messages', id: uniqueId() });
  readonly #words: Words;
  readonly #control: Control;
  #place: [number, number] | undefined;

  constructor(words: Words, control: Control) {
    this.#words = words;
    this.#control = control;
    control.setAttribute('aria-describedby', this.element.id);
  }

  show(text: string, failure: Failure | undefined, notes: Note[] = []): void {
    this.#place = failure && placeIn(text, failure);
    this.#control.setAttribute('aria-invalid', String(!!failure));
    if (failure) fill(this.element, h('p', { class: 'error' }, this.#words.failure(failure)), this.#quote(text));
    else fill(this.element, ...notes.map((note) => h('p', { class: 'note' }, this.#words.note(note))));
  }

  /** Moves to the field, and selects what is wrong in it. */
  point(): void {
    this.#control.focus();
    if (this.#place) this.#control.setSelectionRange(...this.#place);
  }

  #quote(text: string): Child {
    if (!this.#place || this.#control.type === 'number') return undefined;
    const [start, end] = this.#place;
    const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\n/s, '');
    const culprit = text.slice(start, Math.min(end, start + 2 * CONTEXT)).replace(/\s/g, ' ');
    const after = text.slice(end, end + CONTEXT).replace(/\n.*/s, '');
    const quote = h(
      'code',
      {},
      h('span', { class: 'unseen' }, `${this.#words.showPlace}: `),
      before,
      h('mark', {}, culprit || ' '),
      after,
    );
    return button(quote, () => this.point(), { class: 'quote' });
  }
}

function placeIn(text: string, failure: Failure): [number, number] | undefined {
  if (!failure.field || !failure.line) return undefined;
  const lineEnds = /\r\n|[\n-\r\x85\u2028\u2029]/g;
  for (let line = 1; line < failure.line; line++) lineEnds.exec(text);
  const start = lineEnds.lastIndex + (failure.column ?? 1) - 1;
  return [start, start + (failure.length ?? 0)];
}
