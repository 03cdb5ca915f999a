// Text to read and copy.

import type { Words } from '../words/words';
import { button, type Child, h, setText, setValue, uniqueId } from './dom';

const MOST_SHOWN = 20_000;
const CONFIRMATION_MS = 2500;

export class CopyBox {
  readonly element: HTMLElement;
  readonly #box: HTMLTextAreaElement;
  readonly #outcome = h('span', { class: 'hint', role: 'status' });
  readonly #words: Words;
  #whole: (() => string) | undefined;

  constructor(words: Words, label: string, rows: number, ...actions: Child[]) {
    const id = uniqueId();
    this.#words = words;
    this.#box = h('textarea', { id, rows, readonly: true, spellcheck: 'false' });
    const copy = button(words.copy, () => this.#copy(), { class: 'quiet', 'aria-label': `${words.copy}: ${label}` });
    const head = h('div', { class: 'head' }, h('label', { for: id }, label), ...actions, copy);
    this.element = h('div', { class: 'field output' }, head, this.#box, this.#outcome);
  }

  /** Where `text` is only the start of something long, `whole` gives all of it. */
  show(text: string, whole?: () => string): void {
    this.#whole = whole;
    setValue(this.#box, text);
  }

  /** Shows no more of a text than can be laid out quickly. */
  showStart(text: string): void {
    this.show(text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text, () => text);
  }

  async #copy(): Promise<void> {
    const text = this.#whole?.() ?? this.#box.value;
    try {
      await navigator.clipboard.writeText(text);
      setText(this.#outcome, this.#words.copied);
      setTimeout(() => setText(this.#outcome, ''), CONFIRMATION_MS);
    } catch {
      this.show(text);
      this.#box.focus();
      this.#box.select();
      setText(this.#outcome, this.#words.copyBlocked);
    }
  }
}
