// <fairway-puzzle>: attributes and properties in, a widget and events out.

import type { Kind } from '../api/public';
import { MODES, type Mode } from '../ui/context';
import { fill, h } from '../ui/dom';
import { type Tab, Widget } from '../ui/widget';
import { wordsFor } from '../words/words';
import { toFailure } from '../work/analyse';
import { isRunning, startEngine } from '../work/engine';
import { send, sendNews } from './events';
import { fromAttributes, type Holding, plainValue } from './holding';
import { answerText, puzzleFields } from './values';

const CONTENT_ATTRIBUTES = ['kind', 'keys', 'house', 'calls', 'pattern', 'food', 'n', 'answer'];
type Property = 'puzzle' | 'answer';

/** What the page's own shell gives an element. Hosts cannot reach it. */
export const onPage = new WeakMap<HTMLElement, { holding: Holding; isBare: boolean; onTab(): void }>();

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all elements, and needs no leave from a content security policy. */
function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(ELEMENT_CSS);
  }
  return sheet;
}

export class FairwayPuzzle extends HTMLElement {
  static readonly observedAttributes = [...CONTENT_ATTRIBUTES, 'mode', 'theme', 'lang'];

  readonly #frame = h('div', { class: 'themed frame' });
  #holding: Holding | undefined;
  #widget: Widget<Kind> | undefined;
  /** Ends the widget that is on show. */
  #life = new AbortController();
  /** Properties that were set before there was a session to take them. */
  readonly #waiting = new Map<Property, unknown>();
  #isDue = false;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(h('div', { class: 'barrier' }, this.#frame));
    // A host may have set these before the script arrived, which would hide the accessors.
    for (const name of ['puzzle', 'answer'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      this.#waiting.set(name, this[name]);
      Reflect.deleteProperty(this, name);
    }
  }

  get puzzle(): unknown {
    return this.#get('puzzle');
  }

  set puzzle(puzzle: unknown) {
    this.#set('puzzle', puzzle);
  }

  get answer(): unknown {
    return this.#get('answer');
  }

  set answer(answer: unknown) {
    this.#set('answer', answer);
  }

  connectedCallback(): void {
    if (!isRunning()) fill(this.#frame, h('p', { class: 'hint' }, wordsFor(this.getAttribute('lang')).loading));
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#takeDown();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === 'theme') {
      this.#frame.dataset.theme = after ?? 'auto';
      return;
    }
    if (CONTENT_ATTRIBUTES.includes(name)) this.#holding = undefined;
    this.#schedule();
  }

  get #mode(): Mode {
    return MODES.find((mode) => mode === this.getAttribute('mode')) ?? 'play';
  }

  #get(name: Property): unknown {
    if (this.#isDue && isRunning()) this.#update();
    return this.#holding ? plainValue(this.#holding.session, name) : (this.#waiting.get(name) ?? null);
  }

  #set(name: Property, value: unknown): void {
    if (this.#isDue && isRunning()) this.#update();
    if (!this.#holding) {
      this.#waiting.set(name, value);
      return;
    }
    const { session, tab } = this.#holding;
    session.edit(name === 'puzzle' ? puzzleFields(session.kind, value) : { answer: answerText(session.kind, value) });
    if (!this.#widget) session.rest();
    const wanted = name === 'answer' && session.doc.answer ? 'answer' : tab;
    this.#holding.tab = wanted;
    if (wanted !== tab) this.#widget?.open(wanted);
  }

  /** Several attributes that change together make one update. */
  async #schedule(): Promise<void> {
    this.#isDue = true;
    try {
      await startEngine();
      if (this.#isDue) this.#update();
    } catch (error) {
      this.#fail('puzzle', wordsFor(this.getAttribute('lang')).cannotStart(String(error)));
    }
  }

  #update(): void {
    this.#isDue = false;
    this.#takeDown();
    try {
      this.#holding ??= onPage.get(this)?.holding ?? fromAttributes(this);
    } catch (error) {
      const failure = toFailure(error);
      this.#fail(failure.field ?? 'puzzle', wordsFor(this.getAttribute('lang')).failure(failure));
      return;
    }
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    for (const [name, value] of waiting) this.#set(name, value);
    if (this.isConnected) this.#putUp(this.#holding);
  }

  #putUp(holding: Holding): void {
    const { session } = holding;
    const [mode, words, page] = [this.#mode, wordsFor(this.getAttribute('lang')), onPage.get(this)];
    this.#life = new AbortController();
    const { signal } = this.#life;
    const tabs: Record<Mode, Tab> = {
      play: holding.tab,
      challenge: 'answer',
      view: session.doc.answer ? 'answer' : 'solve',
    };
    const onTab = (tab: Tab): void => {
      if (mode === 'play') holding.tab = tab;
      page?.onTab();
    };
    this.#widget = new Widget({ session, words, mode, tab: tabs[mode], isPage: !!page && !page.isBare, signal, onTab });
    this.#frame.lang = words.language;
    this.#frame.classList.toggle('bare', !!page);
    fill(this.#frame, this.#widget.element);
    signal.addEventListener('abort', () => session.rest());
    session.listen((news) => sendNews(this, session, mode, news), signal);
    session.refresh({ solution: true });
  }

  #takeDown(): void {
    this.#life.abort();
    this.#widget = undefined;
  }

  #fail(field: string, message: string): void {
    if (!this.isConnected) return;
    fill(this.#frame, h('p', { class: 'error', role: 'alert' }, message));
    send(this, 'error', { field, message });
  }
}

export function register(): void {
  if (!customElements.get('fairway-puzzle')) customElements.define('fairway-puzzle', FairwayPuzzle);
}
