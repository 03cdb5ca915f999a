// <fairway-puzzle>: attributes and properties in, a widget and events out.

import { type ComponentChildren, render } from 'preact';
import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { isRunning, isWasmForbidden, startEngine } from '../engine/start';
import type { Game, GameState } from '../game/game';
import { roundOn } from '../game/holes';
import type { Piece } from '../my-work/pieces';
import { modeFor, newGame, PUZZLES } from '../puzzles';
import { ENGLISH, loadedLanguage, loadLanguage, type Translation } from '../puzzles/languages';
import { type Host, layoutIn } from '../screens/context';
import { Widget } from '../screens/widget';
import { keptGains } from '../storage/kept-gains';
import { Storage } from '../storage/storage';
import { docOf, isChallengeFile } from '../store/codes';
import { UNPLAYED } from '../store/doc';
import { VIEWPOINT_NAMES } from '../store/viewpoint';
import { Notices } from '../ui/notices';
import { addDays, today, watchToday } from '../ui/today';
import { chooseLanguage, type Words } from '../words/words';
import { applyUpdate, applyViewpoint } from './apply-update';
import { FIELD_ATTRIBUTES, gameFromAttributes, isDaily, levelOf, modeOf } from './attributes';
import { send, sendEvents } from './events';
import { Frame } from './frame';
import { Persistence } from './persistence';
import { watchPresence } from './presence';
import { propertyOf } from './properties';
import { addStyleSheet, attachRoot } from './shadow-root';
import {
  type Batch,
  needsNewStore,
  PROPERTIES,
  type PropertiesInForce,
  type Property,
  planUpdate,
  SOURCE_ATTRIBUTES,
} from './update';
import { isNothing } from './values';

/** What our own page gives an element in place of attributes. Hosts cannot reach it. */
export const pageElements = new WeakMap<HTMLElement, { game: Game<Kind>; host: PageHost }>();

/** An element has notices and saved work of its own, unless the page gives it those. */
export type PageHost = Omit<Host, 'notices'> & Partial<Host>;

const SETTINGS = ['mode', 'layout', 'home', 'persist', 'theme', 'lang', 'caption', ...VIEWPOINT_NAMES];

/** A server has no elements, but may import this file. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class FairwayPuzzle extends Base {
  static readonly observedAttributes = [...SOURCE_ATTRIBUTES, ...FIELD_ATTRIBUTES, ...SETTINGS];

  readonly #root = attachRoot(this);
  /** The game stays the same when the element is detached, restyled or translated. */
  #game: Game<Kind> | undefined;
  /** Why there is no game. */
  #failure: ((words: Words) => string) | undefined;
  /** The game that is on show, and the functions that stop all that was started for it. */
  #mounted: { game: Game<Kind>; stops: (() => void)[] } | undefined;
  #language: Translation | undefined;
  /** What the host has set since the last update. Several changes that come together make one. */
  #pending: Batch | undefined;
  /** The properties that have just been applied. They still go with whatever else the host sets in the same go. */
  #justApplied: Batch['properties'] | undefined;
  #propertiesInForce: PropertiesInForce = {};
  /** The date of the game, if it is a daily puzzle. */
  #day = '';
  /** An earlier date that the reader has asked for, until its game is made. */
  #requestedDay: string | undefined;
  readonly #notices = new Notices();
  readonly #persistence = new Persistence({ notices: this.#notices, openerOf: (piece) => this.#openerOf(piece) });

  constructor() {
    super();
    // A host may have set these before the script arrived, which would hide the accessors.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      this.#queueProperty(name, this[name]);
      Reflect.deleteProperty(this, name);
    }
  }

  get puzzle(): unknown {
    return this.#getProperty('puzzle');
  }

  set puzzle(puzzle: unknown) {
    this.#setProperty('puzzle', puzzle);
  }

  get answer(): unknown {
    return this.#getProperty('answer');
  }

  set answer(answer: unknown) {
    this.#setProperty('answer', answer);
  }

  connectedCallback(): void {
    // A document that has no window, such as a template's, can have no style.
    if (this.ownerDocument.defaultView) addStyleSheet(this.#root);
    if (!isRunning()) this.#render();
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#render();
  }

  /** The views still watch the window that the element has left, so they must be made again. */
  adoptedCallback(): void {
    this.#unmount();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    // Setting `answer` counts even if its text stays the same.
    if (name === 'answer') this.#schedule().answerAttribute = after ?? '';
    if (before === after) return;
    const pending = this.#schedule();
    pending.attributes = { ...pending.attributes, [name]: after ?? '' };
  }

  #getProperty(name: Property): unknown {
    this.#updateNow();
    return this.#game ? propertyOf(this.#game.store, name) : (this.#pending?.properties[name] ?? null);
  }

  #setProperty(name: Property, value: unknown): void {
    const pending = this.#queueProperty(name, value);
    // A property applies at once, but a new puzzle waits for the rest of its attributes.
    if (this.#game && !needsNewStore(this.#propertiesInForce, pending)) this.#updateNow();
  }

  #updateNow(): void {
    const properties = this.#pending?.properties;
    const wasUpdated = this.#update();
    if (!wasUpdated || this.#pending) return;
    this.#justApplied = properties;
    queueMicrotask(() => {
      this.#justApplied = undefined;
    });
  }

  #queueProperty(name: Property, value: unknown): Batch {
    const pending = this.#schedule();
    pending.properties[name] = value;
    pending.wasPuzzleCleared ||= name === 'puzzle' && isNothing(value);
    return pending;
  }

  /** Makes sure that an update will come, and gives the batch that it will apply. */
  #schedule(): Batch {
    this.#pending ??= { attributes: {}, properties: { ...this.#justApplied } };
    void this.#updateWhenLoaded();
    return this.#pending;
  }

  async #updateWhenLoaded(): Promise<void> {
    const tag = chooseLanguage(this.getAttribute('lang'));
    const [language, started] = await Promise.allSettled([loadLanguage(tag), startEngine()]);
    if (language.status === 'fulfilled' && tag === chooseLanguage(this.getAttribute('lang')))
      this.#language = language.value;
    if (started.status === 'rejected') {
      const cause = String(started.reason);
      this.#fail('puzzle', (words) => (isWasmForbidden() ? words.wasmForbidden : words.cannotStart(cause)));
    }
    const wasUpdated = this.#update();
    if (!wasUpdated) this.#render();
  }

  /** Applies what the host has set, and says whether there was anything. */
  #update(): boolean {
    const pending = this.#pending;
    if (!pending || !isRunning()) return false;
    this.#pending = undefined;
    const { update, after } = planUpdate(this.#propertiesInForce, pending, this.#game?.store.model.fields);
    if (update.isNewStore) this.#makeGame(pending);
    const game = this.#game;
    if (game) this.#propertiesInForce = after;
    this.#editAndKeep(() => {
      if (!game) return;
      applyUpdate(this, game.store, update);
      applyViewpoint(this, game.store, update, pending);
    });
    if (update.isNewStore) this.#offerYesterday();
    this.#render();
    return true;
  }

  #makeGame(pending: Batch): void {
    this.#day = this.#requestedDay ?? today();
    this.#requestedDay = undefined;
    this.#notices.closeAll();
    const pageGame = pageElements.get(this)?.game;
    const { value: game, error } = attempt(() => pageGame ?? gameFromAttributes(this, this.#day));
    this.#game = game;
    // Until `persist` says otherwise, what a longer search gains lasts as long as the game.
    if (!pageGame) game?.store.keepGainsIn(keptGains(new Storage(false), game.store.kind));
    if (!error) {
      this.#failure = undefined;
      return;
    }
    // The properties wait for attributes that name a puzzle.
    this.#pending = pending;
    this.#fail(error.field ?? 'puzzle', (words) => words.error(error));
  }

  /** Sets the host's mode and runs `edits`. Progress is then kept for whichever puzzle they leave. */
  #editAndKeep(edits?: () => void): void {
    const game = this.#game;
    const date = isDaily(this) ? this.#day : undefined;
    this.#persistence.keepAfter(this.getAttribute('persist'), game, date, () => {
      game?.store.setMode(modeFor(game.store.kind, modeOf(this)));
      edits?.();
    });
  }

  #openFile(text: string): void {
    const { kind, doc } = docOf(text);
    if (kind === this.#game?.store.kind) this.#game.store.replace({ ...UNPLAYED, ...doc });
    else this.#game = newGame(kind, doc);
    // Only the host sets the mode, but a challenge's file can at least open on a screen that hides our answer.
    if (doc.answer || isChallengeFile(text)) this.#game.store.setScreen('answer');
    this.#editAndKeep();
    this.#render();
  }

  #switchToDay(day: string | undefined): void {
    this.#requestedDay = day;
    this.#game = undefined;
    this.#schedule();
  }

  /** After midnight a daily puzzle stays on the board, and the new one is offered. */
  #offerToday(label: string): ReturnType<NonNullable<Host['next']>> {
    return isDaily(this) && this.#day !== today() ? { label, go: () => this.#switchToDay(undefined) } : undefined;
  }

  #offerYesterday(): void {
    const yesterday = addDays(today(), -1);
    if (!isDaily(this) || this.#day !== today() || !this.#persistence.isUnfinished(yesterday)) return;
    this.#notices.show({
      say: ({ game }) => game.unfinishedDay,
      action: { label: ({ game }) => game.finishDay, go: () => this.#switchToDay(yesterday) },
    });
  }

  /** My work lists all that the site keeps, but a widget can open only the days of its own daily puzzle. */
  #openerOf({ key, fields: { date } }: Piece): (() => void) | undefined {
    const isOurs = date && isDaily(this) && this.#persistence.keyOfDay(date) === key;
    return isOurs ? () => this.#switchToDay(date) : undefined;
  }

  #fail(field: string, say: (words: Words) => string): void {
    const message = say(ENGLISH.words);
    if (!this.isConnected || this.#failure?.(ENGLISH.words) === message) return;
    this.#failure = say;
    send(this, 'error', { field, message });
  }

  #render(): void {
    const game = this.isConnected ? this.#game : undefined;
    if (game !== this.#mounted?.game) {
      this.#unmount();
      if (game) this.#mount(game);
    }
    if (!this.isConnected) return;
    const language = loadedLanguage(chooseLanguage(this.getAttribute('lang'))) ?? this.#language ?? ENGLISH;
    render(
      <Frame theme={this.getAttribute('theme')} language={language.words.language} isBare={pageElements.has(this)}>
        {this.#content(this.#mounted?.game, language)}
      </Frame>,
      this.#root,
    );
  }

  #content<K extends Kind>(game: Game<K> | undefined, { words, puzzleWords }: Translation): ComponentChildren {
    if (game) {
      const { kind } = game.store;
      const home = this.getAttribute('home');
      const layout = layoutIn(this.getAttribute('layout'));
      const surroundings: PageHost = pageElements.get(this)?.host ?? {
        is: 'article',
        home,
        openFile: (text) => this.#openFile(text),
        level: levelOf(this, this.#day),
        heading: isDaily(this) ? words.game.daily(this.#day, roundOn(this.#day).level) : undefined,
        next: () => this.#offerToday(words.game.newDay),
      };
      const caption = this.getAttribute('caption')?.trim();
      const host: Host = { notices: this.#notices, savedWork: this.#persistence.savedWork, caption, ...surroundings };
      return (
        <Widget
          puzzle={PUZZLES[kind]}
          game={game}
          words={words}
          puzzleWords={puzzleWords[kind]}
          host={host}
          layout={layout}
        />
      );
    }
    // Whatever the host put inside the tag keeps the widget's place until it is ready.
    if (!this.#failure)
      return (
        <slot>
          <p class="hint">{words.loading}</p>
        </slot>
      );
    return (
      <p class="error" role="alert">
        {this.#failure(words)}
      </p>
    );
  }

  #unmount(): void {
    for (const stop of this.#mounted?.stops.toReversed() ?? []) stop();
    this.#mounted = undefined;
    render(null, this.#root);
  }

  /** Starts the store working, and tells the host of all that it does. */
  #mount<K extends Kind>(game: Game<K>): void {
    let lastReported: GameState<K> | undefined;
    const report = (): void => {
      const before = lastReported;
      lastReported = game.state;
      sendEvents(this, PUZZLES[game.store.kind], before, game.state);
    };
    const stops = [watchPresence(this, game.store), game.subscribe(report)];
    if (isDaily(this)) stops.push(watchToday(() => this.#render()));
    this.#mounted = { game, stops };
    report();
  }
}

export function register(): void {
  if (!customElements.get('fairway-puzzle')) customElements.define('fairway-puzzle', FairwayPuzzle);
}
