// The frame around a puzzle: its rules, its toolbar, and the screen that is chosen.

import type { Kind } from '../api/public';
import type { News, Session } from '../state/session';
import type { Words } from '../words/words';
import { Announcer } from './announcer';
import { BatchView } from './batch-view';
import type { Context, Mode } from './context';
import { button, type Child, fill, h, setAvailable, setText } from './dom';
import { acceptDrops } from './files';
import { iconButton } from './icons';
import { puzzleScreen, type Screen } from './screens';
import { historyKey } from './shortcuts';

const TABS = ['solve', 'answer', 'test'] as const;
export type Tab = (typeof TABS)[number];

export interface WidgetOptions<K extends Kind> {
  session: Session<K>;
  words: Words;
  mode: Mode;
  tab: Tab;
  /** The widget has the page to itself. */
  isPage: boolean;
  signal: AbortSignal;
  onTab(tab: Tab): void;
}

export class Widget<K extends Kind> {
  readonly element: HTMLElement;
  readonly #options: WidgetOptions<K>;
  readonly #announcer: Announcer;
  readonly #board = h('div', { class: 'board stack' });
  readonly #side = h('div', { class: 'side stack' });
  readonly #crash = h('p', { class: 'error' });
  readonly #tabs: HTMLButtonElement[];
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  #screen: Screen | undefined;
  #screenLife = new AbortController();

  constructor(options: WidgetOptions<K>) {
    const { session, words, mode, signal } = options;
    this.#options = options;
    this.#announcer = new Announcer(signal);
    this.#tabs = TABS.map((tab) => button(words.tabs[tab], () => this.open(tab)));
    this.#undo = iconButton('undo', words.undo, () => this.#travel('undo'));
    this.#redo = iconButton('redo', words.redo, () => this.#travel('redo'));
    const tools = h('div', { class: 'tools' }, mode !== 'view' && this.#undo, mode !== 'view' && this.#redo);
    const top = h('div', { class: 'top' }, h('p', { class: 'rules' }, words[session.kind].rules), tools);
    const tabs =
      mode === 'play' && h('div', { class: 'tabs', role: 'group', 'aria-label': words.tabsLabel }, ...this.#tabs);
    const parts: Child[] = [top, tabs, this.#crash, this.#board, this.#side, this.#announcer.element];
    this.element = h('div', { class: `widget ${session.kind}` }, ...parts);

    if (mode !== 'view') {
      acceptDrops(this.element, (file) => this.#screen?.load(file));
      this.element.addEventListener('keydown', (event) => {
        const direction = historyKey(event);
        if (!direction) return;
        event.preventDefault();
        this.#travel(direction);
      });
    }
    signal.addEventListener('abort', () => this.#screenLife.abort());
    this.open(options.tab);
  }

  open(tab: Tab): void {
    const { session, words, mode, isPage, onTab } = this.#options;
    this.#screenLife.abort();
    this.#screenLife = new AbortController();
    const { signal } = this.#screenLife;
    const context: Context<K> = { session, words, mode, signal, announce: (text) => this.#announcer.say(text) };
    session.isJudging = tab === 'answer';
    this.#screen =
      tab === 'test' ? new BatchView(context, () => this.open('answer')).screen : puzzleScreen(context, isPage);
    fill(this.#board, ...this.#screen.board);
    fill(this.#side, ...this.#screen.side);
    this.#tabs.forEach((element, index) => {
      element.setAttribute('aria-pressed', String(TABS[index] === tab));
    });
    session.listen((news) => this.#render(news), signal);
    this.#render({});
    onTab(tab);
  }

  #travel(direction: 'undo' | 'redo'): void {
    const { session, words } = this.#options;
    session.travel(direction, direction === 'undo' ? words.undone : words.redone);
  }

  #render({ outcomeOf }: News): void {
    const { session, words } = this.#options;
    const { failure } = session.analysis;
    setAvailable(this.#undo, session.history.canUndo);
    setAvailable(this.#redo, session.history.canRedo);
    setText(this.#crash, failure && !failure.field ? words.failure(failure) : '');
    this.#screen?.render();
    if (outcomeOf) this.#announcer.say(() => [outcomeOf.said, this.#screen?.status()].filter(Boolean).join('. '));
  }
}
