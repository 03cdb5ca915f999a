// Undo and redo. A step holds only the fields that it changed, so it never takes back what another tab wrote.

import { type Change, pick } from './doc';

const MAX_STEPS = 500;
const MAX_CHARACTERS = 100_000_000;

export interface Step {
  /** The text that taking this step writes. */
  change: Change;
  isOnBoard: boolean;
}

export class History {
  #past: Step[] = [];
  #future: Step[] = [];
  #group: object | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Records how to take an edit back. Edits in a row with the same `group`, such as one drag's, make one step. */
  record(undo: Step, group?: object): void {
    const joined = group && group === this.#group ? this.#past.pop() : undefined;
    this.#past.push({ ...undo, change: { ...undo.change, ...joined?.change } });
    this.#future = [];
    this.#group = group;
    this.#dropOldest();
  }

  clear(): void {
    this.#past = [];
    this.#future = [];
    this.#group = undefined;
  }

  /** Gives the step to apply to `doc`, if there is one. */
  undo(doc: Change): Step | undefined {
    return this.#move(doc, this.#past, this.#future);
  }

  redo(doc: Change): Step | undefined {
    return this.#move(doc, this.#future, this.#past);
  }

  /** Keeps as many of the latest steps as the limits allow, and always the very latest. */
  #dropOldest(): void {
    let kept = 0;
    let characters = 0;
    for (const step of this.#past.toReversed()) {
      for (const text of Object.values(step.change)) characters += text.length;
      if (kept > 0 && (kept >= MAX_STEPS || characters > MAX_CHARACTERS)) break;
      kept++;
    }
    this.#past.splice(0, this.#past.length - kept);
  }

  /** Takes the latest step from one stack, and puts the step that reverses it on the other. */
  #move(doc: Change, from: Step[], to: Step[]): Step | undefined {
    const step = from.pop();
    if (step) to.push({ ...step, change: pick(doc, Object.keys(step.change)) });
    this.#group = undefined;
    return step;
  }
}
