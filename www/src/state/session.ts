// One puzzle being worked on: its document, its history, and what follows from them. No DOM.

import type { FlatSolution } from '#wasm';
import type { Kind } from '../api/public';
import { type Analysis, analyse, isHeavy } from '../work/analyse';
import { Runner } from '../work/runner';
import { BLANK, type Change, type Doc, differs, type FieldName, PUZZLE_FIELDS } from './doc';
import { History } from './history';
import { Searcher } from './searcher';

export interface Edit {
  /** Edits in a row with the same group are undone together. */
  group?: object;
  /** A few words on what was done, for a screen reader. */
  said?: string;
  /** Made on the board, which must then hold still under the pointer. */
  onBoard?: boolean;
  /** The field into which it was typed, pasted or opened. */
  field?: FieldName;
  /** Neither it nor anything before it can be undone. */
  isFinal?: boolean;
  /** An undo or a redo. */
  isTravel?: boolean;
}

/** What has just happened. */
export interface News {
  edit?: Edit;
  /** The edit whose outcome is now known. For a large puzzle that comes later than the edit. */
  outcomeOf?: Edit;
  solution?: boolean;
  verdict?: boolean;
  failure?: boolean;
}

export class Session<K extends Kind> {
  readonly kind: K;
  readonly history: History;
  /** The last good solution and verdict, with the failure that now stands in their way, if any. */
  analysis: Analysis<K> = {};
  /** Whether a worker is still to report on the document. */
  isBusy = false;
  readonly searcher = new Searcher(
    () => this.#hiredRunner(),
    (solution) => this.#improve(solution),
  );
  #runner: Runner | undefined;
  #isSearchOwed = false;
  readonly #waiting: (() => void)[] = [];
  #isJudging = false;
  /** The document that `analysis.solved` belongs to. */
  #solvedDoc: Doc | undefined;
  readonly #listeners = new Set<(news: News) => void>();

  constructor(kind: K, start: Change) {
    this.kind = kind;
    this.history = new History({ ...BLANK, ...start });
  }

  get doc(): Doc {
    return this.history.doc;
  }

  /** Whether the document's answer is shown and judged, in place of ours. */
  get isJudging(): boolean {
    return this.#isJudging;
  }

  set isJudging(isJudging: boolean) {
    if (isJudging === this.#isJudging) return;
    this.#isJudging = isJudging;
    this.refresh();
  }

  /** Whether the solution belongs to the puzzle as it is now written. */
  get isSolved(): boolean {
    return !!this.#solvedDoc && !differs(this.#solvedDoc, this.doc, PUZZLE_FIELDS[this.kind]);
  }

  listen(listener: (news: News) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Says whether anything changed. */
  edit(change: Change, edit: Edit = {}): boolean {
    const doc = { ...this.doc, ...change };
    if (!differs(this.doc, doc)) return false;
    this.history.push(doc, edit.group);
    if (edit.isFinal) this.history.forget();
    this.refresh({ edit });
    return true;
  }

  travel(direction: 'undo' | 'redo', said: string): void {
    const before = this.doc;
    this.history[direction]();
    if (this.doc !== before) this.refresh({ edit: { said, isTravel: true } });
  }

  /** Does something that builds on the analysis, as soon as that is current. */
  whenReady(action: () => void): void {
    if (this.isBusy) this.#waiting.push(action);
    else action();
  }

  refresh(news: News = {}): void {
    const request = { kind: this.kind, doc: this.doc, solve: !this.isSolved, judge: this.#isJudging };
    if (request.solve) {
      this.#isSearchOwed = true;
      this.searcher.stop();
    }
    this.isBusy = isHeavy(request);
    if (this.isBusy) {
      const later = { ...news, edit: undefined, outcomeOf: news.edit };
      this.#hiredRunner().run('analyse', request, (analysis) => this.#accept(analysis as Analysis<K>, later));
      this.#tell({ edit: news.edit });
    } else {
      this.#runner?.stop('analyse');
      this.#accept(analyse(request), { ...news, outcomeOf: news.edit ?? news.outcomeOf });
    }
  }

  /** Frees the worker. The next refresh takes up whatever was left undone. */
  rest(): void {
    this.#isSearchOwed ||= this.searcher.progress !== undefined;
    this.searcher.stop();
    this.#runner?.close();
    [this.#runner, this.isBusy, this.#waiting.length] = [undefined, false, 0];
  }

  #accept({ solved, judged, failure }: Analysis<K>, news: News): void {
    const { doc } = this;
    this.isBusy = false;
    if (failure?.code === 'bad-count' && news.outcomeOf?.field === 'food' && Number(doc.n) > failure.params.foods) {
      // Less food than N is no mistake in the food: N gives way.
      this.history.amend({ ...doc, n: '' });
      this.refresh(news);
      return;
    }
    if (solved) this.#solvedDoc = doc;
    const last = this.analysis;
    this.analysis = {
      solved: solved ?? last.solved,
      judged: this.#isJudging ? (judged ?? last.judged) : undefined,
      failure,
    };
    const solution = this.analysis.solved?.solution;
    if (this.#isSearchOwed && this.isSolved && solution && 'cells' in solution) {
      this.#isSearchOwed = false;
      this.searcher.begin(doc, solution);
    }
    this.#tell({
      ...news,
      solution: !!solved || (news.solution && this.isSolved),
      verdict: !!judged,
      failure: !!failure,
    });
    while (!this.isBusy && this.#waiting.length > 0) this.#waiting.shift()?.();
  }

  #improve(solution: FlatSolution | undefined): void {
    const { solved, judged, failure } = this.analysis;
    if (solution && solved) this.analysis = { ...this.analysis, solved: { ...solved, solution } };
    this.#tell({ solution: !!solution, verdict: !!solution && !!judged && !failure && !this.isBusy });
  }

  #hiredRunner(): Runner {
    this.#runner ??= new Runner();
    return this.#runner;
  }

  #tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
