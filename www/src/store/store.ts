// One puzzle being worked on: edits go in, and one state comes out.
//
// Each edit makes a new revision and cancels the analysis of the last, so a result can only be that of the
// present document.

import type { Analysis, Judged, Request } from '../engine/analyse';
import type { ErrorReport } from '../engine/errors';
import type { Kind } from '../engine/puzzle';
import type { Cancel, Solver } from '../engine/solver';
import { Notifier } from '../notifier';
import { agree, type Change, type Doc, difference, isEmpty, PLAYER_FIELDS, pick } from './doc';
import { History, type Step } from './history';
import { blankDoc, type Model, puzzleFields } from './model';
import { type Gains, Solutions } from './solutions';
import type { Edit, Mode, Picture, Position, Screen, Showing, State, Status } from './state';
import { showingAfterEdit, type Viewpoint } from './viewpoint';

/** Nothing is solved for a store that is detached, and nothing is searched for one that is out of view. */
export type Presence = 'detached' | 'out of view' | 'in view';

/** What is known of one revision. */
interface Revision<K extends Kind> {
  number: number;
  edit?: Edit | undefined;
  position?: Position<K> | undefined;
  /** An error in a value that never became text, and so is not found by reading the document. */
  refusal?: ErrorReport | undefined;
  analysis?: { judged: Judged<K> | undefined; error: ErrorReport | undefined };
  cancel?: Cancel | undefined;
}

function defaultScreen(doc: Change): Screen {
  return doc.answer ? 'answer' : 'solve';
}

export class Store<K extends Kind> extends Notifier {
  readonly kind: K;
  readonly model: Model<K>;
  readonly #solver: Solver;
  readonly #solutions: Solutions<K>;
  readonly #history = new History();
  #doc: Doc;
  /** The document as it last came from a host, an example or a file. Until it differs, it holds no work to lose. */
  #loadedDoc: Doc;
  #revision: Revision<K> = { number: 0 };
  /** The `puzzleVersion` of the next picture. It counts the changes of the main field that were not moves on the board. */
  #puzzleVersion = 0;
  #mode: Mode = 'play';
  #chosenScreen: Screen;
  /** The screen that an author has set for the mode `view`, which has no tabs. */
  #viewModeScreen: Screen | undefined;
  #showing: Showing = { is: 'solution' };
  #presence: Presence = 'detached';
  #state: State<K>;

  constructor(kind: K, model: Model<K>, solver: Solver, start: Change, screen: Screen = defaultScreen(start)) {
    super();
    this.kind = kind;
    this.model = model;
    this.#solver = solver;
    this.#chosenScreen = screen;
    const blank = blankDoc(model);
    this.#doc = { ...blank, ...pick(start, Object.keys(blank)) };
    this.#loadedDoc = this.#doc;
    this.#solutions = new Solutions(kind, solver);
    this.#solutions.subscribe(() => this.#publish());
    this.#state = this.#derive(undefined);
  }

  get state(): State<K> {
    return this.#state;
  }

  /** The screen that shows in the mode `play`. */
  get chosenScreen(): Screen {
    return this.#chosenScreen;
  }

  get refusal(): ErrorReport | undefined {
    return this.#revision.refusal;
  }

  get isParKnown(): boolean {
    return this.#solutions.isParKnown;
  }

  /** A move on the board passes the `position` that it made, so that the next need not wait for a worker. */
  edit(asked: Change, edit: Edit = { by: 'person' }, position?: Position<K>): void {
    const before = this.#doc;
    const isSavedWork = edit.by === 'tab';
    const sideEffects = isSavedWork ? {} : this.model.follow?.(asked, before, this.#state.picture?.solved.puzzle);
    const isSamePuzzle = agree(before, { ...before, ...asked }, this.model.fields);
    const clearedNotes = isSamePuzzle || isSavedWork ? undefined : { notes: '' };
    const wanted = { ...clearedNotes, ...sideEffects, ...asked };
    const change = difference(before, pick(wanted, this.#writableBy(edit)));
    if (isEmpty(change) && !this.#revision.refusal) return;
    const step = { change, isOnBoard: edit.by === 'board' };
    if (edit.by === 'host' && this.#mode !== 'play') {
      // Where the puzzle is locked, Undo must not take back what the host has set.
      this.#history.clear();
    } else if (!isSavedWork && !isEmpty(change)) {
      this.#history.record({ ...step, change: pick(before, Object.keys(change)) }, edit.group);
    }
    if (edit.by === 'host' && !isSamePuzzle) this.#loadedDoc = { ...before, ...change };
    this.#apply(step, edit, position);
  }

  /** An edit that is neither typing nor a move. It carries what it replaces, so that there can be a way back. */
  replace(change: Change, how: Pick<Edit, 'announcement' | 'isRestart' | 'isFollowUp'> = {}): void {
    const before = this.#doc;
    const hasWork = !isEmpty(difference(this.#loadedDoc, before));
    const losesText = Object.keys(difference(before, change)).some((name) => before[name]?.trim());
    this.edit(change, { ...how, by: 'person', replaced: hasWork && losesText ? before : {} });
    if (losesText || !hasWork) this.#loadedDoc = this.#doc;
  }

  /** Restores the undo step of saved work whose last edit was a `replace`. `undo` is the change that takes it back. */
  restoreReplacementUndo(undo: Change): void {
    this.#loadedDoc = this.#doc;
    if (!isEmpty(undo)) this.#history.record({ change: undo, isOnBoard: false });
    this.#publish();
  }

  /** Sets where longer searches keep what they gain. A challenge uses none of it, so its par is the same for all. */
  keepGainsIn(gains: Gains<K> | undefined): void {
    this.#solutions.gains = gains;
  }

  undo(announcement?: string): void {
    this.#takeStep(this.#history.undo(this.#doc), announcement);
  }

  redo(announcement?: string): void {
    this.#takeStep(this.#history.redo(this.#doc), announcement);
  }

  clearHistory(): void {
    this.#history.clear();
    this.#publish();
  }

  /** Shows an error in a host's value until the next edit. The document stays as it was. */
  refuse(refusal: ErrorReport): void {
    this.#revise({ refusal });
  }

  setMode(mode: Mode): void {
    if (mode === this.#mode) return;
    this.#mode = mode;
    if (mode !== 'play') this.#history.clear();
    this.#enterScreen();
  }

  setScreen(screen: Screen): void {
    if (screen === this.#chosenScreen) return;
    this.#chosenScreen = screen;
    this.#enterScreen();
  }

  show(showing: Showing): void {
    this.#showing = showing;
    this.#publish();
  }

  /** Shows what an author was looking at. A challenge ignores this, since another screen would give our answer away. */
  setViewpoint({ screen, showing }: Viewpoint): void {
    if (this.#mode === 'challenge') return;
    const before = this.#screen;
    this.#viewModeScreen = screen;
    this.#chosenScreen = screen ?? defaultScreen(this.#doc);
    if (this.#screen !== before) this.#enterScreen();
    this.show(showing);
  }

  setPresence(presence: Presence): void {
    if (presence === this.#presence) return;
    this.#presence = presence;
    this.#solutions.setInView(presence === 'in view');
    if (presence === 'detached') {
      this.#solutions.suspend();
      this.#revision.cancel?.();
      this.#revision.cancel = undefined;
    }
    this.#analyse();
  }

  stopSearch(): void {
    this.#solutions.stop();
    this.#publish();
  }

  searchLonger(): void {
    this.#solutions.searchLonger();
    this.#publish();
  }

  /** Finishes the analysis and the fixed search on this thread, since printing cannot wait for a worker. */
  finishNow(): void {
    const revision = this.#revision;
    if (!revision.analysis && !revision.refusal) {
      revision.cancel?.();
      this.#accept(revision, this.#solver.analyseNow(this.#request));
    }
    this.#solutions.finishNow();
    this.#publish();
  }

  #writableBy({ by }: Edit): string[] {
    if (this.#mode === 'play' || by === 'host' || by === 'tab') return Object.keys(this.#doc);
    return this.#mode === 'challenge' ? PLAYER_FIELDS : [];
  }

  get #screen(): Screen {
    if (this.#mode === 'play') return this.#chosenScreen;
    if (this.#mode === 'challenge') return 'answer';
    return this.#viewModeScreen ?? defaultScreen(this.#doc);
  }

  #enterScreen(): void {
    this.#showing = { is: 'solution' };
    this.#revise({ refusal: this.#revision.refusal });
  }

  /** Takes a step of the history, on a screen where the person can see what it does. */
  #takeStep(step: Step | undefined, announcement: string | undefined): void {
    if (!step) return;
    const isAnswerOnly = Object.keys(step.change).every((name) => PLAYER_FIELDS.includes(name));
    if (this.#mode === 'play' && isAnswerOnly) this.#chosenScreen = 'answer';
    this.#apply(step, { by: 'history', announcement, wasOnBoard: step.isOnBoard });
  }

  #apply({ change, isOnBoard }: Step, edit: Edit, position?: Position<K>): void {
    this.#doc = { ...this.#doc, ...change };
    if (this.model.mainField in change && !isOnBoard) this.#puzzleVersion++;
    this.#showing = this.#screen === 'solve' ? showingAfterEdit(this.#showing) : { is: 'solution' };
    this.#revise({ edit, position });
  }

  #revise(known: Omit<Revision<K>, 'number'>): void {
    this.#revision.cancel?.();
    this.#revision = { ...known, number: this.#revision.number + 1 };
    this.#solutions.select(pick(this.#doc, puzzleFields(this.model)));
    this.#analyse();
  }

  /** Starts the analysis of the present revision, if it needs one and none is running. */
  #analyse(): void {
    const revision = this.#revision;
    if (this.#presence !== 'detached' && !revision.analysis && !revision.cancel && !revision.refusal) {
      const request = this.#request;
      const analysis = this.#solver.analyseIfQuick(request);
      if (analysis) {
        this.#accept(revision, analysis);
      } else {
        revision.cancel = this.#solver.analyse(request, (later) => {
          this.#accept(revision, later);
          this.#publish();
        });
      }
    }
    this.#publish();
  }

  get #request(): Request<K> {
    const names = puzzleFields(this.model);
    const judge = this.#screen === 'answer';
    const doc = pick(this.#doc, judge ? [...names, 'answer'] : names);
    return { kind: this.kind, doc, solve: !this.#solutions.solved, judge };
  }

  #accept(revision: Revision<K>, { solved, judged, error }: Analysis<K>): void {
    const fields = pick(this.#doc, puzzleFields(this.model));
    if (solved) this.#solutions.accept(fields, solved, this.#mode !== 'challenge');
    revision.analysis = { judged, error };
  }

  #publish(): void {
    // An answer is compared with par, which is known only once the fixed search has run to its end.
    if (this.#screen === 'answer') this.#solutions.requeueFixedSearch();
    this.#solutions.resume();
    this.#state = this.#derive(this.#state.picture);
    this.notify();
  }

  #derive(last: Picture<K> | undefined): State<K> {
    const { number, edit, analysis } = this.#revision;
    const { solved } = this.#solutions;
    const screen = this.#screen;
    // An older answer stays on the board only with its own puzzle, and only on the answer's screen.
    const isSamePuzzle = !solved || solved.puzzle === last?.solved.puzzle;
    const lastJudged = isSamePuzzle ? last?.judged : undefined;
    const judged = screen === 'answer' ? (analysis?.judged ?? lastJudged) : undefined;
    const picture = solved ? { solved, judged, puzzleVersion: this.#puzzleVersion } : last && { ...last, judged };
    return {
      ...this.#status(),
      revision: number,
      doc: this.#doc,
      edit,
      mode: this.#mode,
      screen,
      showing: this.#showing,
      picture,
      canUndo: this.#history.canUndo,
      canRedo: this.#history.canRedo,
    };
  }

  #status(): Status<K> {
    const { analysis, position, refusal } = this.#revision;
    const { solved, progress, failure } = this.#solutions;
    if (refusal) return { status: 'refused', solved: undefined, error: refusal };
    if (analysis?.error) return { status: 'refused', solved, error: analysis.error };
    if (!analysis || !solved) return { status: 'working', solved, position };
    const { judged } = analysis;
    if (failure) return { status: 'search failed', solved, judged, failure };
    return progress === undefined
      ? { status: 'ready', solved, judged }
      : { status: 'searching', solved, judged, progress };
  }
}
