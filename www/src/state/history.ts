// Undo and redo over whole documents.

import { type Doc, sizeOf } from './doc';

const MOST_STEPS = 500;
const MOST_CHARACTERS = 100_000_000;

export class History {
  #past: Doc[] = [];
  #future: Doc[] = [];
  #present: Doc;
  #group: object | undefined;

  constructor(doc: Doc) {
    this.#present = doc;
  }

  get doc(): Doc {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Edits in a row with the same `group`, such as those of one drag, make one step. */
  push(doc: Doc, group?: object): void {
    if (!group || group !== this.#group) this.#past.push(this.#present);
    [this.#present, this.#future, this.#group] = [doc, [], group];
    const mostSteps = Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / (sizeOf(doc) + 1)));
    this.#past.splice(0, Math.max(0, this.#past.length - mostSteps));
  }

  /** Changes the present without making a step. */
  amend(doc: Doc): void {
    this.#present = doc;
  }

  forget(): void {
    [this.#past, this.#future, this.#group] = [[], [], undefined];
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Doc[], to: Doc[]): void {
    const doc = from.pop();
    if (!doc) return;
    to.push(this.#present);
    [this.#present, this.#group] = [doc, undefined];
  }
}
