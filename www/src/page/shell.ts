// The page around the element: tabs, settings, the address and the autosave.
// Edits never touch the address, so one Back always leaves.

import { isKind } from '../api/open';
import type { Kind } from '../api/public';
import { register } from '../element/element';
import { send } from '../element/events';
import { button, type Child, fill, h, select } from '../ui/dom';
import { LANGUAGES, type Words, wordsFor } from '../words/words';
import { toFailure } from '../work/analyse';
import { startEngine } from '../work/engine';
import { Desk } from './desk';
import { SOURCES } from './sources';
import { SETTINGS, Store } from './storage';
import { puzzleTabs, type Tabs } from './tabs';

interface Settings {
  kind: Kind;
  theme: string;
  lang: string;
}

export async function startPage(): Promise<void> {
  register();
  const shell = new Shell();
  // If wasm cannot start, the element says why.
  const isRunning = await startEngine().then(
    () => true,
    () => false,
  );
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (isRunning) shell.followAddress(arrival?.type !== 'navigate');
  else shell.show();
  addEventListener('hashchange', () => shell.followAddress(false));
}

class Shell {
  readonly #isBare = new URLSearchParams(location.search).has('embed');
  readonly #store = new Store(!this.#isBare, () => this.#warnOfStorage());
  readonly #desk = new Desk(this.#store, {
    home: this.#isBare ? 'frame' : 'page',
    openCode: (code) => this.#openFile(code),
  });
  readonly #panel = h('div', { id: 'puzzle', role: !this.#isBare && 'tabpanel' });
  readonly #banner = h('div', { class: 'banner' });
  readonly #warning = h('div', { class: 'banner', role: 'alert' });
  readonly #controls = h('div', { class: 'controls' });
  readonly #settings: Settings;
  /** Only what the person chose is saved, and not what a link's query asked for. */
  readonly #chosen = this.#store.load(SETTINGS);
  #tabs: Tabs | undefined;
  #hasWarned = false;

  constructor() {
    const [saved, query] = [this.#chosen, new URLSearchParams(location.search)];
    const setting = (name: string): string => query.get(name) ?? (typeof saved[name] === 'string' ? saved[name] : '');
    this.#settings = {
      kind: isKind(saved.kind) ? saved.kind : 'doorknob',
      theme: setting('theme'),
      lang: setting('lang'),
    };
    document.documentElement.classList.toggle('bare', this.#isBare);
    // A frame keeps its heading for screen readers alone.
    document.querySelector('header')?.classList.toggle('unseen', this.#isBare);
    document.querySelector('header')?.append(this.#controls);
    document.querySelector('main')?.replaceChildren(this.#warning, this.#banner, this.#panel);
    this.#buildControls();
    this.#dress();
  }

  followAddress(isReturn: boolean): void {
    const code = location.hash.slice(1);
    this.#desk.visit = undefined;
    fill(this.#warning);
    try {
      if (code) this.#settings.kind = this.#desk.open(code, isReturn);
    } catch (error) {
      const failure = toFailure(error);
      fill(this.#warning, h('p', {}, this.#words.failure(failure), !this.#isBare && ` ${this.#words.page.ownWork}`));
      send(this.#panel, 'error', failure);
      // A frame has no work of its own to fall back on, and must not show some other puzzle.
      if (this.#isBare) return void fill(this.#panel);
    }
    this.show();
  }

  show(): void {
    const { kind, theme, lang } = this.#settings;
    const sheet = this.#desk.sheetFor(kind);
    const isVisit = sheet === this.#desk.visit;
    // With a link, the mode is for the linked puzzle alone.
    const mode = isVisit || !location.hash ? new URLSearchParams(location.search).get('mode') : null;
    for (const [name, value] of Object.entries({ theme, lang, mode })) {
      if (value) sheet.element.setAttribute(name, value);
      else sheet.element.removeAttribute(name);
    }
    if (!sheet.element.isConnected) fill(this.#panel, sheet.element);
    fill(this.#banner, ...(isVisit && !this.#isBare ? this.#visitNotice(mode === 'challenge') : []));
    this.#dress();
  }

  get #words(): Words {
    return wordsFor(this.#settings.lang);
  }

  #change(settings: Partial<Settings>): void {
    Object.assign(this.#settings, settings);
    Object.assign(this.#chosen, settings);
    this.#store.save(SETTINGS, () => this.#chosen);
    this.show();
  }

  #buildControls(): void {
    const words = this.#words;
    const theme = select(words.page.themes, (value) => this.#change({ theme: value }));
    theme.setAttribute('aria-label', words.page.theme);
    theme.value = this.#settings.theme in words.page.themes ? this.#settings.theme : 'auto';
    const language = select(Object.fromEntries(LANGUAGES.map((each) => [each.language, each.name])), (lang) => {
      this.#change({ lang });
      this.#buildControls();
      this.#dress();
      document.getElementById('language')?.focus();
    });
    Object.assign(language, { id: 'language', ariaLabel: words.page.language, value: words.language });
    this.#tabs = puzzleTabs(words, (kind) => this.#change({ kind }));
    fill(this.#controls, this.#tabs.element, h('div', { class: 'settings' }, language, theme));
  }

  #dress(): void {
    const [{ kind, theme }, words] = [this.#settings, this.#words];
    const { title, href } = SOURCES[kind];
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = words.language;
    document.title = `${words[kind].name} · Fairway`;
    document.body.className = kind;
    document.querySelector('footer')?.replaceChildren(`${words.page.source} `, h('a', { href }, title));
    if (!this.#isBare) this.#panel.setAttribute('aria-labelledby', `tab-${kind}`);
    this.#tabs?.select(kind);
  }

  #visitNotice(isChallenge: boolean): Child[] {
    const { page } = this.#words;
    const keep = (): void => {
      this.#desk.keepVisit();
      this.#endVisit();
    };
    const notice = h('p', {}, isChallenge ? page.challenged : page.visiting);
    return [notice, !isChallenge && button(page.keepVisit, keep), button(page.endVisit, () => this.#endVisit())];
  }

  #endVisit(): void {
    this.#desk.visit = undefined;
    const address = new URL(location.href);
    address.hash = '';
    address.searchParams.delete('mode');
    try {
      history.replaceState(null, '', address);
    } catch {
      // A sandboxed frame may not change its address.
    }
    this.show();
    document.getElementById(`tab-${this.#settings.kind}`)?.focus();
  }

  /** A file has no address to come back to after a reload, so it becomes the draft, as an edit that can be undone. */
  #openFile(code: string): void {
    const kind = this.#desk.open(code, false);
    this.#desk.keepVisit();
    fill(this.#panel);
    this.#settings.kind = kind;
    this.#endVisit();
    this.#change({ kind });
  }

  #warnOfStorage(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    // Under the board, so that nothing moves beneath the pointer.
    this.#panel.after(h('div', { class: 'banner unsaved', role: 'status' }, this.#words.page.cannotSave));
  }
}
