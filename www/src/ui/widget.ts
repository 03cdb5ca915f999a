// The frame around a puzzle: its rules, its toolbar, and the screen that is chosen.

import type { Kind } from '../api/public';
import type { News } from '../state/session';
import { Announcer } from './announcer';
import { BatchView } from './batch-view';
import type { Context } from './context';
import { button, fill, h, type Part, setText } from './dom';
import { acceptDrops } from './files';
import { puzzleScreen, type Screen } from './screens';
import { historyKey } from './shortcuts';
import { toolbar, travel } from './toolbar';

export const TABS = ['solve', 'answer', 'test'] as const;
export type Tab = (typeof TABS)[number];

export class Widget<K extends Kind> {
  readonly element: HTMLElement;
  readonly #context: Context<K>;
  readonly #onTab: (tab: Tab) => void;
  readonly #announcer: Announcer;
  readonly #toolbar: Part;
  readonly #tabs: HTMLButtonElement[];
  readonly #board = h('div', { class: 'board stack' });
  readonly #side = h('div', { class: 'side stack' });
  readonly #crash = h('p', { class: 'error' });
  #screen: Screen;
  #screenLife = new AbortController();

  constructor(setting: Omit<Context<K>, 'announce'>, tab: Tab, onTab: (tab: Tab) => void) {
    const { session, words, mode, signal } = setting;
    this.#announcer = new Announcer(signal);
    this.#context = { ...setting, announce: (text) => this.#announcer.say(text) };
    this.#onTab = onTab;
    this.#toolbar = toolbar(this.#context, () => this.#screen);
    this.#tabs = TABS.map((each) => button(words.tabs[each], () => this.open(each)));
    this.element = h(
      'div',
      { class: `widget ${session.kind}` },
      h('div', { class: 'top' }, h('p', { class: 'rules' }, words[session.kind].rules), this.#toolbar.element),
      mode === 'play' && h('div', { class: 'tabs', role: 'group', 'aria-label': words.tabsLabel }, ...this.#tabs),
      this.#crash,
      this.#board,
      this.#side,
      this.#announcer.element,
    );
    if (mode !== 'view') this.#acceptEdits();
    signal.addEventListener('abort', () => this.#screenLife.abort());
    this.#screen = this.#build(tab);
    this.#render({});
  }

  open(tab: Tab): void {
    this.#screen = this.#build(tab);
    this.#render({});
    this.#onTab(tab);
  }

  #acceptEdits(): void {
    acceptDrops(this.element, (file) => this.#screen.load(file));
    this.element.addEventListener('keydown', (event) => {
      const direction = historyKey(event);
      if (!direction) return;
      event.preventDefault();
      travel(this.#context, direction);
    });
  }

  #build(tab: Tab): Screen {
    this.#screenLife.abort();
    this.#screenLife = new AbortController();
    const context = { ...this.#context, signal: this.#screenLife.signal };
    context.session.isJudging = tab === 'answer';
    const screen = tab === 'test' ? new BatchView(context, () => this.#adopt()).screen : puzzleScreen(context);
    fill(this.#board, ...screen.board);
    fill(this.#side, ...screen.side);
    this.#tabs.forEach((element, index) => {
      element.setAttribute('aria-pressed', String(TABS[index] === tab));
    });
    context.session.listen((news) => this.#render(news), context.signal);
    return screen;
  }

  /** The button that led here is gone, so the focus needs a new place. */
  #adopt(): void {
    this.open('answer');
    this.#tabs[TABS.indexOf('answer')]?.focus();
  }

  #render({ outcomeOf }: News): void {
    const { session, words } = this.#context;
    const { failure } = session.analysis;
    setText(this.#crash, failure && !failure.field ? words.failure(failure) : '');
    this.#toolbar.render();
    this.#screen.render();
    if (outcomeOf) this.#announcer.say(() => [outcomeOf.said, this.#screen.status()].filter(Boolean).join('. '));
  }
}
