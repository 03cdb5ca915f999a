// The state of the page around the element: which work is on show, and in what theme and language.

import { type ErrorReport, reportOf } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import { isRunning } from '../engine/start';
import type { Game } from '../game/game';
import type { LinkedProgram } from '../golf';
import { MyWork } from '../my-work/my-work';
import { Notifier } from '../notifier';
import { loadLanguage } from '../puzzles/languages';
import { Storage } from '../storage/storage';
import { isChallengeFile } from '../store/codes';
import { isEmpty } from '../store/doc';
import type { Mode } from '../store/state';
import { viewpointIn } from '../store/viewpoint';
import { Notices } from '../ui/notices';
import { chooseLanguage, type LanguageTag } from '../words/words';
import { type Link, type Place, readPlace, writePlace } from './address';
import { Drafts } from './drafts';
import { PAGE_ENGLISH, type PageLanguage } from './language';
import { requestPersistenceOnceSaved } from './persistent-storage';
import { openerOf } from './pieces';
import { Settings } from './settings';
import { embedding, themeFor } from './shell';
import { tabKind } from './tabs';
import { type Visit, Visits } from './visits';

export interface PageState {
  kind: Kind;
  /**
   * Missing in a frame whose link is damaged. A frame has no draft to fall back on, and must not show some other
   * puzzle.
   */
  game: Game<Kind> | undefined;
  mode: Mode;
  /** Present if the work on show came by link or by file. */
  visit: { isFromFile: boolean; isChanged: boolean; hasDraft: boolean } | undefined;
  linkError: ErrorReport | undefined;
  /** A program for this puzzle that came by link. */
  program: LinkedProgram | undefined;
  /** While the round's tab is chosen, the code of what it shows. */
  round: string | undefined;
  /** The hole that the person has chosen in the list of their work. */
  hole: { key: string } | undefined;
  theme: string;
  language: PageLanguage;
}

export class Page extends Notifier {
  /** In someone's frame, the page shows only the widget, saves nothing, and leaves its address alone. */
  readonly isBare = embedding().isBare;
  readonly frameLayout = embedding().layout;
  readonly storage = new Storage(!this.isBare);
  readonly #settings = new Settings(this.storage);
  readonly #drafts = new Drafts(this.storage);
  readonly #visits = new Visits(this.storage);
  readonly notices = new Notices();
  readonly myWork = new MyWork(this.storage, {
    notices: this.notices,
    openerOf: (piece) => openerOf(this, piece),
    owns: () => true,
  });
  readonly followedCues = {
    has: (kind: Kind): boolean => !!this.#settings.get(`tried.${kind}`),
    add: (kind: Kind): void => {
      if (!this.followedCues.has(kind)) this.#settings.choose(`tried.${kind}`, 'yes');
    },
  };
  #place: Place & { kind: Kind };
  #visit: { work: Visit; unsubscribe(): void } | undefined;
  #linkError: ErrorReport | undefined;
  #language: { tag: LanguageTag; loaded: PageLanguage } = { tag: 'en', loaded: PAGE_ENGLISH };
  #hole: PageState['hole'];
  #isCodeShown = false;
  #unwatchProgram: (() => void) | undefined;
  #state: PageState | undefined;

  constructor() {
    super();
    requestPersistenceOnceSaved(this.storage);
    this.#settings.subscribe(() => void this.followSettings());
    this.#place = { kind: tabKind(this.#settings.get('kind')), link: undefined };
  }

  get state(): PageState {
    this.#state ??= this.#derive();
    return this.#state;
  }

  async followSettings(): Promise<void> {
    this.#publish();
    const tag = chooseLanguage(this.#settings.get('lang') ?? null);
    const loaded = { ...PAGE_ENGLISH, ...(await loadLanguage(tag)) };
    // The person may have chosen another language meanwhile.
    if (tag !== chooseLanguage(this.#settings.get('lang') ?? null)) return;
    const hasFailed = tag !== loaded.words.language;
    if (hasFailed && tag !== this.#language.tag)
      this.notices.show({ say: ({ page }) => page.noLanguage, isError: true });
    this.#language = { tag, loaded };
    this.#publish();
  }

  followAddress(): void {
    const place = readPlace(this.isBare, !!this.#settings.get('round'));
    try {
      // Without wasm no code can be read, and the element says why.
      if (!isRunning()) return;
      if (place.program && location.hash) this.#drafts.of(place.program.kind).store.setScreen('test');
      this.#goTo(place, 'replaceState');
    } catch (error) {
      const report = reportOf(error);
      this.#linkError = report;
      const shown = this.#drafts.isBegun(tabKind(this.#place.kind)) ? 'ownWork' : 'example';
      this.notices.show({ say: (words) => `${words.error(report)} ${words.page[shown]}`, isError: true });
      this.#leaveVisit();
      this.#place = { ...this.#place, link: undefined, program: undefined, round: undefined };
      this.#publish();
    }
  }

  /** Opens a file as its link would open, or throws. */
  openFile(text: string): void {
    this.openLink({ code: text, mode: isChallengeFile(text) ? 'challenge' : 'play', isFromFile: true });
  }

  openLink(link: Link): void {
    this.#goTo({ kind: undefined, link }, 'pushState');
  }

  /** `isGolf` says whether to show the Golf screen, or else the puzzle. */
  openDraft(kind: Kind, isGolf: boolean): void {
    const { store } = this.#drafts.of(kind);
    if (isGolf || store.chosenScreen === 'test') store.setScreen(isGolf ? 'test' : 'solve');
    this.#goTo({ kind, link: undefined }, 'pushState');
  }

  choose(name: 'theme' | 'lang', value: string): void {
    this.#settings.choose(name, value);
  }

  chooseKind(kind: Kind): void {
    this.#changePlace({ kind, round: undefined });
    this.#writeAddress('replaceState');
    this.#settings.choose('kind', kind);
  }

  chooseRound(round: string, how: 'pushState' | 'replaceState' = 'replaceState'): void {
    this.#changePlace({ round });
    this.#writeAddress(how);
    this.#publish();
  }

  /** Opens a round at the hole whose record has this key. */
  openHole(round: string, key: string): void {
    this.chooseRound(round, 'pushState');
    this.#hole = { key };
    this.#publish();
  }

  /** Turns to the linked program, or to the reader's own. */
  chooseProgram(isChosen: boolean): void {
    const { program } = this.#place;
    if (program) this.#goTo({ ...this.#place, program: { ...program, isChosen } }, 'replaceState');
  }

  /** The browser's Back reopens the program. */
  closeProgram(): void {
    this.#goTo({ ...this.#place, program: undefined }, 'pushState');
  }

  restartVisit(): void {
    this.#visit?.work.restart();
  }

  /** Makes the linked puzzle the draft. The old draft is kept as an earlier version. */
  keepVisit(): void {
    const store = this.#visit?.work.game.store;
    if (!store) return;
    const draft = this.#drafts.of(store.kind).store;
    draft.setScreen(store.chosenScreen);
    draft.replace(store.state.doc);
    this.endVisit();
  }

  /** The browser's Back returns to the visit. */
  endVisit(): void {
    this.#goTo({ ...this.#place, link: undefined }, 'pushState');
  }

  #changePlace(change: Partial<Place> & { kind?: Kind }): void {
    this.#place = { ...this.#place, ...change };
    this.#linkError = undefined;
    this.#hole = undefined;
    this.notices.closeTransient();
  }

  #goTo({ kind, link, program, round }: Place, how: 'pushState' | 'replaceState'): void {
    const work = link && this.#visits.open(link);
    const isResumed = work?.isChanged && work !== this.#visit?.work;
    // The reader's own work on the puzzle comes before the author's view of it.
    if (link?.viewpoint && !isEmpty(link.viewpoint) && work?.isChanged === false)
      work.game.store.setViewpoint(viewpointIn(link.viewpoint));
    this.#leaveVisit();
    this.#visit = work && {
      work,
      unsubscribe: work.game.subscribe(() => this.#followVisit()),
    };
    this.#unwatchProgram?.();
    this.#unwatchProgram = program && this.#drafts.of(program.kind).subscribe(() => this.#followVisit());
    const linkedKind = work?.game.store.kind;
    const wanted = kind ?? linkedKind ?? this.#place.kind;
    this.#changePlace({
      // Only a link can show a puzzle that has no tab.
      kind: wanted === linkedKind ? wanted : tabKind(wanted),
      link: link && work && { ...link, code: work.code },
      program,
      round,
    });
    if (isResumed && this.#visitOnShow && !round) this.notices.show({ say: ({ page }) => page.resumed });
    this.#writeAddress(how);
    this.#publish();
  }

  #leaveVisit(): void {
    this.#visit?.unsubscribe();
    this.#visit = undefined;
  }

  /** The address is written only when the work stops or starts matching the code, so edits never flood the history. */
  #followVisit(): void {
    if (this.#isCodeShown !== this.#codeMatchesScreen) this.#writeAddress('replaceState');
    if (this.#state?.visit?.isChanged !== this.#visitOnShow?.isChanged) this.#publish();
  }

  #writeAddress(how: 'pushState' | 'replaceState'): void {
    this.#isCodeShown = this.#codeMatchesScreen;
    // Without wasm the link was never read, and must stay for a reload.
    if (this.isBare || !isRunning()) return;
    writePlace(this.#place, this.#isCodeShown, how);
    const isOnRound = !!this.#place.round;
    if (isOnRound !== !!this.#settings.get('round')) this.#settings.choose('round', isOnRound ? 'yes' : '');
  }

  /** Whether the code of the link, or of the program, describes what is on screen. */
  get #codeMatchesScreen(): boolean {
    const { kind, program } = this.#place;
    if (!program) return !!this.#visitOnShow?.matchesCode;
    return program.isChosen && program.kind === kind && this.#drafts.of(kind).state.screen === 'test';
  }

  get #visitOnShow(): Visit | undefined {
    const work = this.#visit?.work;
    return work?.game.store.kind === this.#place.kind ? work : undefined;
  }

  #publish(): void {
    this.#state = undefined;
    this.notify();
  }

  #derive(): PageState {
    const { kind, link, program, round } = this.#place;
    const work = this.#visitOnShow;
    return {
      kind,
      game: this.isBare && this.#linkError ? undefined : (work?.game ?? this.#drafts.of(kind)),
      mode: work?.mode ?? 'play',
      visit: work && {
        isFromFile: !!link?.isFromFile,
        isChanged: work.isChanged,
        hasDraft: this.#drafts.isBegun(tabKind(kind)),
      },
      linkError: this.#linkError,
      program: program?.kind === kind ? program : undefined,
      round,
      hole: this.#hole,
      theme: themeFor(this.#settings.get('theme')),
      language: this.#language.loaded,
    };
  }
}
