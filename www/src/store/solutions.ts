// The best solution of the present puzzle, the search for a better one, and what earlier searches gained.

import type { Found, Solved } from '../engine/analyse';
import type { ErrorReport } from '../engine/errors';
import type { SearchReport, SearchRequest } from '../engine/jobs';
import type { Kind } from '../engine/puzzle';
import type { Cancel, Solver } from '../engine/solver';
import { Notifier } from '../notifier';
import { agree, type Change } from './doc';

/** "Search longer" takes this long the first time, and twice as long each time after. */
const FIRST_LONGER_MS = 5000;
/** How many searched puzzles are remembered, so that Undo brings back their best solutions. */
const MAX_REMEMBERED = 32;

/** What longer searches have found. It outlasts the page if it can, and finds a puzzle however its text is written. */
export interface Gains<K extends Kind> {
  keep(solved: Solved<K>): void;
  /** Something better than this first solution, if any is kept. */
  recall(first: Solved<K>): Found<K> | undefined;
}

interface SearchState {
  readonly progress: number;
  /** A search that has no time limit does the fixed amount of work. */
  readonly timeLimitMs: number | undefined;
}

const NEW_FIXED_SEARCH: SearchState = { progress: 0, timeLimitMs: undefined };

/** All that is known of one puzzle. */
interface Entry<K extends Kind> {
  /** The text of the puzzle's fields. */
  fields: Change;
  solved: Solved<K>;
  /** The search that is running or waiting to run. */
  search: SearchState | undefined;
  /** The last search, if it crashed. The solution is still right, but the search was not over. */
  crash?: { error: ErrorReport; timeLimitMs: number | undefined } | undefined;
  /** The time limit of the next longer search. */
  longerMs: number;
  /** Whether the fixed search has run to its end, so that the size is that of par. */
  isParKnown: boolean;
}

export class Solutions<K extends Kind> extends Notifier {
  gains: Gains<K> | undefined;
  readonly #kind: K;
  readonly #solver: Solver;
  #present: Entry<K> | undefined;
  /** The latest first. */
  #remembered: Entry<K>[] = [];
  #cancelSearch: Cancel | undefined;
  #isInView = false;

  constructor(kind: K, solver: Solver) {
    super();
    this.#kind = kind;
    this.#solver = solver;
  }

  get solved(): Solved<K> | undefined {
    return this.#present?.solved;
  }

  /** From 0 to 1 while a search runs or waits to. */
  get progress(): number | undefined {
    return this.#present?.search?.progress;
  }

  get isParKnown(): boolean {
    return !!this.#present?.isParKnown;
  }

  get failure(): ErrorReport | undefined {
    return this.#present?.crash?.error;
  }

  /** Turns to the puzzle that has this text, and to its solution if that is known. */
  select(fields: Change): void {
    const hasFields = (entry: Entry<K> | undefined): boolean =>
      !!entry && agree(entry.fields, fields, Object.keys(fields));
    if (hasFields(this.#present)) return;
    this.suspend();
    this.#present = this.#remembered.find(hasFields);
  }

  /** Takes the first solution of the selected puzzle. */
  accept(fields: Change, first: Solved<K>, mayRecall: boolean): void {
    const better = mayRecall && !first.isFinal ? this.gains?.recall(first) : undefined;
    const solved = { ...first, ...better };
    const search = solved.isFinal ? undefined : NEW_FIXED_SEARCH;
    this.#present = { fields, solved, search, longerMs: FIRST_LONGER_MS, isParKnown: solved.isFinal };
  }

  /** The fixed search runs only in view. One that the person asked for goes on wherever they scroll. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (!isInView && this.#present?.search?.timeLimitMs === undefined) this.suspend();
  }

  /** Starts the search that is waiting, if it may run. */
  resume(): void {
    const entry = this.#present;
    if (!entry?.search || this.#cancelSearch || !this.#isInView) return;
    this.#cancelSearch = this.#solver.search(this.#requestFor(entry), (report) => this.#receive(entry, report));
  }

  /** If the fixed search was stopped before its end, it waits to run again. */
  requeueFixedSearch(): void {
    const entry = this.#present;
    if (entry && !entry.isParKnown && !entry.crash) entry.search ??= NEW_FIXED_SEARCH;
  }

  /** Runs the fixed search to its end on this thread, unless it has been run. */
  finishNow(): void {
    const entry = this.#present;
    if (!entry || entry.isParKnown) return;
    this.suspend();
    entry.search = NEW_FIXED_SEARCH;
    this.#receive(entry, this.#solver.searchNow(this.#requestFor(entry)));
  }

  /** Frees the worker. The fixed search starts again on `resume`; a longer one is over. */
  suspend(): void {
    this.#cancelSearch?.();
    this.#cancelSearch = undefined;
    const entry = this.#present;
    if (entry?.search) entry.search = entry.search.timeLimitMs ? undefined : { ...entry.search, progress: 0 };
  }

  stop(): void {
    this.suspend();
    if (this.#present) this.#present.search = undefined;
  }

  /** Asks for a search with the next time limit, or after a crash for the same search again. */
  searchLonger(): void {
    const entry = this.#present;
    if (!entry || entry.search || entry.solved.isFinal) return;
    entry.search = { progress: 0, timeLimitMs: entry.crash ? entry.crash.timeLimitMs : entry.longerMs };
    if (!entry.crash) entry.longerMs *= 2;
    entry.crash = undefined;
    this.#isInView = true;
  }

  #requestFor({ fields: doc, search, solved }: Entry<K>): SearchRequest<K> {
    return {
      kind: this.#kind,
      doc,
      timeLimitMs: search?.timeLimitMs,
      sizeToBeat: solved.size,
      lowerBound: solved.lowerBound,
    };
  }

  #receive(entry: Entry<K>, { progress, found, error }: SearchReport<K>): void {
    const isLonger = entry.search?.timeLimitMs !== undefined;
    const isGain = !!found && (found.size < entry.solved.size || found.lowerBound > entry.solved.lowerBound);
    entry.isParKnown ||= !!found?.isFinal || (!isLonger && progress === 1 && !error);
    entry.crash = error && { error, timeLimitMs: entry.search?.timeLimitMs };
    entry.search = entry.search && progress < 1 ? { ...entry.search, progress } : undefined;
    if (!entry.search) this.#cancelSearch = undefined;
    if (found) entry.solved = { ...entry.solved, ...found };
    if (isLonger && isGain) this.gains?.keep(entry.solved);
    this.#remembered = [entry, ...this.#remembered.filter((other) => other !== entry)].slice(0, MAX_REMEMBERED);
    this.notify();
  }
}
