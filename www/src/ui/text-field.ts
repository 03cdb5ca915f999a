// One field of the document, as text to type, paste, open or drop.

import type { Field } from '#wasm';
import { CODE_FILE_ENDING } from '../state/codes';
import type { FieldName } from '../state/doc';
import { type Failure, notesOn, toFailure } from '../work/analyse';
import type { Context } from './context';
import { button, h, type Part, setText, setValue, uniqueId } from './dom';
import { FieldMessages } from './field-messages';
import { acceptDrops, chooseFile, readText } from './files';

/** Laying out more text than this would freeze the page, so only its start is shown. */
const MOST_SHOWN = 50_000;
const PREVIEW = 1000;
/** Laying out more than this takes milliseconds, so after an edit elsewhere it waits for the board's frame. */
const MOST_AT_ONCE = 4000;
/** A pause this long ends an undo step. */
const PAUSE_MS = 1000;

export interface FieldOptions {
  name: FieldName;
  label: string;
  rows: number;
  placeholder: string;
  /** Its columns matter, so its lines must not wrap. */
  isPicture?: boolean;
  isLocked?: boolean;
}

export class TextField implements Part {
  readonly element: HTMLElement;
  readonly name: FieldName;
  readonly #context: Context;
  readonly #isLocked: boolean;
  readonly #box: HTMLTextAreaElement;
  readonly #messages: FieldMessages;
  readonly #size = h('span');
  readonly #longNotice: HTMLElement;
  #shown = '';
  #showsAll = false;
  #typing = { group: {}, at: 0 };

  constructor(context: Context, { name, label, rows, placeholder, isPicture, isLocked = false }: FieldOptions) {
    const { words } = context;
    const id = uniqueId();
    [this.#context, this.name, this.#isLocked] = [context, name, isLocked];
    const plainText = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off' };
    this.#box = h('textarea', { id, name, rows, placeholder, wrap: isPicture ? 'off' : 'soft', ...plainText });
    this.#messages = new FieldMessages(words, this.#box);
    this.#longNotice = h(
      'p',
      { class: 'note' },
      this.#size,
      button(words.showAll, () => this.#showAll(), { class: 'quiet' }),
    );
    const open = button(words.open, () => chooseFile((file) => this.load(file)), {
      class: 'quiet',
      'aria-label': `${words.open}: ${label}`,
    });
    const head = h('div', { class: 'head' }, h('label', { for: id }, label), !isLocked && open);
    this.element = h('div', { class: 'field' }, head, this.#box, this.#longNotice, this.#messages.element);

    if (isLocked) return;
    this.#box.addEventListener('input', () => this.#typed());
    this.#box.addEventListener('paste', (event) => this.#pasted(event));
    acceptDrops(this.element, (file) => this.load(file));
  }

  render(): void {
    const { session, words } = this.#context;
    const text = session.doc[this.name];
    if (text.length <= MOST_SHOWN) this.#showsAll = false;
    const isCut = text.length > MOST_SHOWN && !this.#showsAll;
    this.#shown = isCut ? `${text.slice(0, PREVIEW)}…` : text;
    const write = (): void => setValue(this.#box, this.#shown);
    if (this.#shown.length <= MOST_AT_ONCE || this.#box.matches(':focus')) write();
    else if (this.#box.value !== text) requestAnimationFrame(() => setTimeout(write));
    this.#box.readOnly = this.#isLocked || isCut;
    this.#longNotice.hidden = !isCut;
    if (isCut) setText(this.#size, words.longText(text.length));
    const { failure } = session.analysis;
    this.#messages.show(text, failure?.field === this.name ? failure : undefined, notesOn(this.name, session.analysis));
  }

  point(): void {
    this.#messages.point();
  }

  async load(file: File): Promise<void> {
    try {
      const text = await readText(file, this.name as Field);
      if (file.name.endsWith(CODE_FILE_ENDING) && this.#context.mode === 'play') this.#context.openCode(text);
      else this.#replace(text);
    } catch (error) {
      const failure: Failure = toFailure(error);
      this.#messages.show('', failure);
      this.#context.announce(this.#context.words.failure(failure));
    }
  }

  #replace(text: string): void {
    this.#showsAll = false;
    // A text box holds only line feeds, and places in the text must match the box.
    this.#context.session.edit({ [this.name]: text.replace(/\r\n?/g, '\n') }, { field: this.name });
  }

  #typed(): void {
    const now = performance.now();
    this.#typing = { group: now - this.#typing.at < PAUSE_MS ? this.#typing.group : {}, at: now };
    this.#showsAll = true;
    this.#context.session.edit({ [this.name]: this.#box.value }, { group: this.#typing.group, field: this.name });
  }

  #pasted(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd, readOnly } = this.#box;
    const isAllSelected = selectionEnd - selectionStart === value.length;
    if (readOnly ? !isAllSelected : pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    this.#replace(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  #showAll(): void {
    this.#showsAll = true;
    this.#box.focus();
    this.render();
    this.point();
  }
}
