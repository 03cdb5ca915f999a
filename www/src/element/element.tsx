// <fairway-puzzle>: attributes and properties in, a widget and events out.

import { type ComponentChildren, render } from 'preact';
import { attempt } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { isRunning, isWasmForbidden, startEngine } from '../engine/start';
import type { Game, GameState } from '../game/game';
import { roundOn } from '../game/holes';
import type { Piece } from '../my-work/pieces';
import { modeFor, newGame, PUZZLES } from '../puzzles';
import { ENGLISH, type Language, loadedLanguage, loadLanguage } from '../puzzles/languages';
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
  type Held,
  needsNewStore,
  PROPERTIES,
  type Property,
  planUpdate,
  SOURCE_ATTRIBUTES,
} from './update';
import { isNothing } from './values';

/** What our own page gives an element in place of attributes. Hosts cannot reach it. */
export const pageElements = new WeakMap<HTMLElement, { game: Game<Kind>; host: PageHost }>();

/** An element has notices and a keeper of its own, unless the page lends it those. */
export type PageHost = Omit<Host, 'notices'> & Partial<Host>;

const SETTINGS = ['mode', 'layout', 'home', 'persist', 'theme', 'lang', 'caption', ...VIEWPOINT_NAMES];

/** A server has no elements, but may import this file. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class FairwayPuzzle extends Base {
  static readonly observedAttributes = [...SOURCE_ATTRIBUTES, ...FIELD_ATTRIBUTES, ...SETTINGS];

  readonly #root = attachRoot(this);
  /** It outlives the element's being attached, restyled or translated. */
  #game: Game<Kind> | undefined;
  /** Why there is no game. */
  #failure: ((words: Words) => string) | undefined;
  /** The game that is on show, and what takes it down. */
  #shown: { game: Game<Kind>; end(): void } | undefined;
  #language: Language | undefined;
  /** What the host has set since the last update. Several changes that come together make one. */
  #pending: Batch | undefined;
  /** The properties that have just been applied. They still go with whatever else the host sets in the same go. */
  #justApplied: Batch['properties'] | undefined;
  #held: Held = {};
  /** The date of a daily puzzle's game, and an earlier one that the reader has asked for. */
  #day = '';
  #askedDay: string | undefined;
  readonly #notices = new Notices();
  readonly #persistence = new Persistence({ notices: this.#notices, openerOf: (piece) => this.#openerOf(piece) });

  constructor() {
    super();
    // A host may have set these before the script arrived, which would hide the accessors.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      this.#note(name, this[name]);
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
    // A document that has no window, such as a template's, can have no style.
    if (this.ownerDocument.defaultView) addStyleSheet(this.#root);
    if (!isRunning()) this.#render();
    this.#schedule();
  }

  disconnectedCallback(): void {
    this.#render();
  }

  /** All that is on show watches the window that the element has left. */
  adoptedCallback(): void {
    this.#takeDown();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === 'answer') this.#schedule().answerAttribute = after ?? '';
    if (before === after) return;
    const pending = this.#schedule();
    pending.attributes = { ...pending.attributes, [name]: after ?? '' };
  }

  #get(name: Property): unknown {
    this.#updateNow();
    return this.#game ? propertyOf(this.#game.store, name) : (this.#pending?.properties[name] ?? null);
  }

  #set(name: Property, value: unknown): void {
    const pending = this.#note(name, value);
    // A property applies at once, but a new puzzle waits for the rest of its attributes.
    if (this.#game && !needsNewStore(this.#held, pending)) this.#updateNow();
  }

  #updateNow(): void {
    const properties = this.#pending?.properties;
    if (!this.#update() || this.#pending) return;
    this.#justApplied = properties;
    queueMicrotask(() => {
      this.#justApplied = undefined;
    });
  }

  #note(name: Property, value: unknown): Batch {
    const pending = this.#schedule();
    pending.properties[name] = value;
    pending.wasPuzzleCleared ||= name === 'puzzle' && isNothing(value);
    return pending;
  }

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
    if (!this.#update()) this.#render();
  }

  /** Applies what the host has set, and says whether there was anything. */
  #update(): boolean {
    const pending = this.#pending;
    if (!pending || !isRunning()) return false;
    this.#pending = undefined;
    const { update, after } = planUpdate(this.#held, pending, this.#game?.store.model.fields);
    if (update.isNewStore) this.#makeGame(pending);
    const game = this.#game;
    if (game) this.#held = after;
    this.#keepAround(() => {
      if (!game) return;
      applyUpdate(this, game.store, update);
      applyViewpoint(this, game.store, update, pending);
    });
    if (update.isNewStore) this.#offerYesterday();
    this.#render();
    return true;
  }

  #makeGame(pending: Batch): void {
    this.#day = this.#askedDay ?? today();
    this.#askedDay = undefined;
    this.#notices.closeAll();
    const ofPage = pageElements.get(this)?.game;
    const { value: game, error } = attempt(() => ofPage ?? gameFromAttributes(this, this.#day));
    this.#game = game;
    // Until `persist` says otherwise, what a longer search gains lasts as long as the game.
    if (!ofPage) game?.store.keepGainsIn(keptGains(new Storage(false), game.store.kind));
    if (!error) {
      this.#failure = undefined;
      return;
    }
    // The properties wait for attributes that name a puzzle.
    this.#pending = pending;
    this.#fail(error.field ?? 'puzzle', (words) => words.error(error));
  }

  /** Runs edits that may make it another puzzle, in the mode that the host has set. */
  #keepAround(edits?: () => void): void {
    const game = this.#game;
    this.#persistence.around(this.getAttribute('persist'), game, isDaily(this) ? this.#day : undefined, () => {
      game?.store.setMode(modeFor(game.store.kind, modeOf(this)));
      edits?.();
    });
  }

  #openFile(text: string): void {
    const { kind, doc } = docOf(text);
    if (kind === this.#game?.store.kind) this.#game.store.replace({ ...UNPLAYED, ...doc });
    else this.#game = newGame(kind, doc);
    // The mode is the host's to set, but our answer need not be what opens.
    if (doc.answer || isChallengeFile(text)) this.#game.store.setScreen('answer');
    this.#keepAround();
    this.#render();
  }

  #turnToDay(day: string | undefined): void {
    this.#askedDay = day;
    this.#game = undefined;
    this.#schedule();
  }

  /** After midnight a daily puzzle stays on the board, and the new one is offered. */
  #offerToday(label: string): ReturnType<NonNullable<Host['next']>> {
    return isDaily(this) && this.#day !== today() ? { label, go: () => this.#turnToDay(undefined) } : undefined;
  }

  #offerYesterday(): void {
    const yesterday = addDays(today(), -1);
    if (!isDaily(this) || this.#day !== today() || !this.#persistence.isUnfinished(yesterday)) return;
    this.#notices.show({
      say: ({ game }) => game.unfinishedDay,
      action: { label: ({ game }) => game.finishDay, go: () => this.#turnToDay(yesterday) },
    });
  }

  /** Of all the work that its site keeps, a daily widget can show its own days. */
  #openerOf({ key, fields: { date } }: Piece): (() => void) | undefined {
    const isOurs = date && isDaily(this) && this.#persistence.keyOfDay(date) === key;
    return isOurs ? () => this.#turnToDay(date) : undefined;
  }

  #fail(field: string, say: (words: Words) => string): void {
    const message = say(ENGLISH.words);
    if (!this.isConnected || this.#failure?.(ENGLISH.words) === message) return;
    this.#failure = say;
    send(this, 'error', { field, message });
  }

  #render(): void {
    const game = this.isConnected ? this.#game : undefined;
    if (game !== this.#shown?.game) {
      this.#takeDown();
      if (game) this.#putUp(game);
    }
    if (!this.isConnected) return;
    const language = loadedLanguage(chooseLanguage(this.getAttribute('lang'))) ?? this.#language ?? ENGLISH;
    render(
      <Frame theme={this.getAttribute('theme')} language={language.words.language} isBare={pageElements.has(this)}>
        {this.#content(this.#shown?.game, language)}
      </Frame>,
      this.#root,
    );
  }

  #content<K extends Kind>(game: Game<K> | undefined, { words, own }: Language): ComponentChildren {
    if (game) {
      const { kind } = game.store;
      const [home, layout] = [this.getAttribute('home'), layoutIn(this.getAttribute('layout'))];
      const where: PageHost = pageElements.get(this)?.host ?? {
        is: 'article',
        home,
        openFile: (text) => this.#openFile(text),
        level: levelOf(this, this.#day),
        heading: isDaily(this) ? words.game.daily(this.#day, roundOn(this.#day).level) : undefined,
        next: () => this.#offerToday(words.game.newDay),
      };
      const caption = this.getAttribute('caption')?.trim();
      const host: Host = { notices: this.#notices, keeper: this.#persistence.keeper, caption, ...where };
      return <Widget puzzle={PUZZLES[kind]} game={game} words={words} own={own[kind]} host={host} layout={layout} />;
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

  #takeDown(): void {
    this.#shown?.end();
    this.#shown = undefined;
    render(null, this.#root);
  }

  /** Starts the store working, and tells the host of all that it does. */
  #putUp<K extends Kind>(game: Game<K>): void {
    let told: GameState<K> | undefined;
    const tell = (): void => {
      const before = told;
      told = game.state;
      sendEvents(this, PUZZLES[game.store.kind], before, told);
    };
    const stops = [watchPresence(this, game.store), game.subscribe(tell)];
    if (isDaily(this)) stops.push(watchToday(() => this.#render()));
    this.#shown = { game, end: () => stops.toReversed().forEach((stop) => void stop()) };
    tell();
  }
}

export function register(): void {
  if (!customElements.get('fairway-puzzle')) customElements.define('fairway-puzzle', FairwayPuzzle);
}
