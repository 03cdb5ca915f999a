// One puzzle being worked on: its document, its history, and what follows from them. No DOM.

import type { Kind } from '../api/public';
import { type Analysis, analyse } from '../work/analyse';
import { BLANK, type Change, type Doc, differs, type FieldName, PUZZLE_FIELDS } from './doc';
import { History } from './history';

export interface Edit {
  /** Edits in a row with the same group are undone together. */
  group?: object;
  /** A few words on what was done, for a screen reader. */
  said?: string;
  /** Made on the board, which must then hold still under the pointer. */
  onBoard?: boolean;
  /** The field into which it was typed, pasted or opened. */
  field?: FieldName;
  /** An undo or a redo. */
  isTravel?: boolean;
}

/** What has just happened. */
export interface News {
  edit?: Edit;
  solution?: boolean;
  verdict?: boolean;
  failure?: boolean;
}

export class Session<K extends Kind> {
  readonly kind: K;
  readonly history: History;
  /** The last good solution and verdict, with the failure that now stands in their way, if any. */
  analysis: Analysis<K> = {};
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
    this.refresh({ edit });
    return true;
  }

  travel(direction: 'undo' | 'redo', said: string): void {
    const before = this.doc;
    this.history[direction]();
    if (this.doc !== before) this.refresh({ edit: { said, isTravel: true } });
  }

  refresh(news: News = {}): void {
    const { kind, doc } = this;
    const { solved, judged, failure } = analyse({ kind, doc, solve: !this.isSolved, judge: this.#isJudging });
    if (failure?.code === 'bad-count' && news.edit?.field === 'food' && Number(doc.n) > failure.params.foods) {
      // Less food than N is no mistake in the food: N gives way.
      this.history.amend({ ...doc, n: '' });
      this.refresh(news);
      return;
    }
    if (solved) this.#solvedDoc = doc;
    const { solved: lastSolved, judged: lastJudged } = this.analysis;
    this.analysis = {
      solved: solved ?? lastSolved,
      judged: this.#isJudging ? (judged ?? lastJudged) : undefined,
      failure,
    };
    this.#tell({
      ...news,
      solution: !!solved || (news.solution && this.isSolved),
      verdict: !!judged,
      failure: !!failure,
    });
  }

  #tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}
