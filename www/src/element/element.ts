// <fairway-puzzle>: attributes and properties in, a widget and events out.

import type { Kind } from '../api/public';
import { docOf } from '../state/codes';
import { type Change, PUZZLE_FIELDS } from '../state/doc';
import { type Context, MODES, type Mode } from '../ui/context';
import { fill, h } from '../ui/dom';
import { type Tab, Widget } from '../ui/widget';
import { type Words, wordsFor } from '../words/words';
import { toFailure } from '../work/analyse';
import { isRunning, isWasmForbidden, startEngine } from '../work/engine';
import { send, sendNews } from './events';
import { fromAttributes, type Holding, hold, plainValue } from './holding';
import { styleSheet } from './style-sheet';
import { answerText, puzzleFields } from './values';

const FIELD_ATTRIBUTES = [...Object.values(PUZZLE_FIELDS).flat(), 'answer'];
type Property = 'puzzle' | 'answer';

/** What the page's own shell gives an element. Hosts cannot reach it. */
export interface PageTies extends Pick<Context, 'home' | 'openCode'> {
  holding: Holding;
  onTab(): void;
}

export const pageTies = new WeakMap<HTMLElement, PageTies>();

export class FairwayPuzzle extends HTMLElement {
  static readonly observedAttributes = ['kind', 'code', ...FIELD_ATTRIBUTES, 'mode', 'theme', 'lang'];

  readonly #frame = h('div', { class: 'themed frame' });
  #holding: Holding | undefined;
  #widget: Widget<Kind> | undefined;
  /** Ends the widget that is on show. */
  #life = new AbortController();
  /** Properties that were set before there was a session to take them. */
  readonly #waiting = new Map<Property, unknown>();
  /** Field attributes that have changed since the session last heard. */
  #written: Change = {};
  #isDue = false;
  #isWidgetStale = false;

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
    if (!isRunning()) fill(this.#frame, h('p', { class: 'hint' }, this.#words.loading));
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#takeDown();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === 'theme') this.#frame.dataset.theme = after ?? 'auto';
    else if (FIELD_ATTRIBUTES.includes(name)) this.#written = { ...this.#written, [name]: after ?? '' };
    else this.#isWidgetStale = true;
    if (name === 'kind' || name === 'code') this.#holding = undefined;
    this.#schedule();
  }

  get #mode(): Mode {
    return MODES.find((mode) => mode === this.getAttribute('mode')) ?? 'play';
  }

  get #words(): Words {
    return wordsFor(this.getAttribute('lang'));
  }

  #get(name: Property): unknown {
    if (this.#isDue && isRunning()) this.#update();
    return this.#holding ? plainValue(this.#holding.session, name) : (this.#waiting.get(name) ?? null);
  }

  #set(name: Property, value: unknown): void {
    if (this.#isDue && isRunning()) this.#update();
    const kind = this.#holding?.session.kind;
    if (!kind) this.#waiting.set(name, value);
    else this.#write(name === 'puzzle' ? puzzleFields(kind, value) : { answer: answerText(kind, value) });
  }

  /** An edit by the host. */
  #write(change: Change): void {
    if (!this.#holding) return;
    const { session } = this.#holding;
    // Where the puzzle is locked, Undo must not take back what the host has set.
    session.edit(change, { isFinal: this.#mode !== 'play' });
    if (change.answer) this.#holding.tab = 'answer';
    if (!this.#widget) session.rest();
    else if (session.isJudging !== (this.#tabFor(this.#holding) === 'answer'))
      this.#widget.open(this.#tabFor(this.#holding));
  }

  /** Several attributes that change together make one update. */
  async #schedule(): Promise<void> {
    this.#isDue = true;
    try {
      await startEngine();
    } catch (error) {
      this.#fail('puzzle', (words) => (isWasmForbidden() ? words.wasmForbidden : words.cannotStart(String(error))));
      return;
    }
    if (this.#isDue) this.#update();
  }

  #update(): void {
    const [written, waiting] = [this.#written, [...this.#waiting]];
    if (this.#isWidgetStale) this.#takeDown();
    [this.#isDue, this.#isWidgetStale, this.#written] = [false, false, {}];
    try {
      if (this.#holding) this.#write(written);
      this.#holding ??= pageTies.get(this)?.holding ?? fromAttributes(this);
      this.#waiting.clear();
      for (const [name, value] of waiting) this.#set(name, value);
    } catch (error) {
      const failure = toFailure(error);
      this.#fail(failure.field ?? 'puzzle', (words) => words.failure(failure));
      return;
    }
    if (this.isConnected && !this.#widget) this.#putUp(this.#holding);
  }

  #tabFor({ tab, session }: Holding): Tab {
    return ({ play: tab, challenge: 'answer', view: session.doc.answer ? 'answer' : 'solve' } as const)[this.#mode];
  }

  #putUp(holding: Holding): void {
    const { session } = holding;
    const [mode, words, page] = [this.#mode, this.#words, pageTies.get(this)];
    this.#life = new AbortController();
    const { signal } = this.#life;
    const onTab = (tab: Tab): void => {
      if (mode === 'play') holding.tab = tab;
      page?.onTab();
    };
    if (mode !== 'play') session.history.forget();
    const { home = 'article', openCode = (code: string) => this.#openCode(code) } = page ?? {};
    this.#widget = new Widget({ session, words, mode, home, signal, openCode }, this.#tabFor(holding), onTab);
    this.#frame.lang = words.language;
    this.#frame.classList.toggle('bare', !!page);
    fill(this.#frame, this.#widget.element);
    signal.addEventListener('abort', () => session.rest());
    session.listen((news) => sendNews(this, session, mode, news), signal);
    session.refresh({ solution: true });
  }

  #openCode(code: string): void {
    const { kind, doc } = docOf(code);
    if (kind === this.#holding?.session.kind) {
      this.#write(doc);
    } else {
      [this.#holding, this.#isWidgetStale] = [hold(kind, doc), true];
      this.#update();
    }
  }

  #takeDown(): void {
    this.#life.abort();
    this.#widget = undefined;
  }

  #fail(field: string, say: (words: Words) => string): void {
    const message = say(this.#words);
    if (!this.isConnected || this.#frame.textContent === message) return;
    fill(this.#frame, h('p', { class: 'error', role: 'alert' }, message));
    send(this, 'error', { field, message: say(wordsFor('en')) });
  }
}

export function register(): void {
  if (!customElements.get('fairway-puzzle')) customElements.define('fairway-puzzle', FairwayPuzzle);
}
