// The state of the search for a smaller slime network.

import type { FlatSolution } from '#wasm';
import type { Runner } from '../work/runner';
import type { Doc } from './doc';

/** "Search longer" takes this long the first time, and twice as long each time after. */
const FIRST_LONGER_MS = 5000;

/** A large first network gets its frame to itself before the search competes with it. */
const [LARGE_CELLS, HEAD_START_MS] = [2000, 40];

export class Searcher {
  /** From 0 to 1 while it runs. */
  progress: number | undefined;
  #timer = 0;
  #longerMs = FIRST_LONGER_MS;
  readonly #runner: () => Runner;
  readonly #onReport: (solution: FlatSolution | undefined) => void;

  constructor(runner: () => Runner, onReport: (solution: FlatSolution | undefined) => void) {
    this.#runner = runner;
    this.#onReport = onReport;
  }

  /** Does the fixed amount of work, so that everyone sees the same par for the same puzzle. */
  begin(doc: Doc, shown: FlatSolution): void {
    this.#longerMs = FIRST_LONGER_MS;
    if (shown.proven) return;
    this.progress = 0;
    this.#timer = setTimeout(
      () => this.#run(doc, shown, undefined),
      shown.cells.length / 2 > LARGE_CELLS ? HEAD_START_MS : 0,
    );
  }

  goOn(doc: Doc, shown: FlatSolution): void {
    this.#run(doc, shown, this.#longerMs);
    this.#longerMs *= 2;
    this.#onReport(undefined);
  }

  stop(): void {
    if (this.progress === undefined) return;
    this.progress = undefined;
    clearTimeout(this.#timer);
    this.#runner().stop('search');
  }

  #run(doc: Doc, shown: FlatSolution, timeLimitMs: number | undefined): void {
    this.progress = 0;
    this.#runner().run('search', { doc, timeLimitMs, toBeat: shown.cells.length / 2 }, ({ progress, solution }) => {
      this.progress = progress < 1 ? progress : undefined;
      this.#onReport(solution);
    });
  }
}
