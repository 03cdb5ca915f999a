// A cursor on the board, for the keyboard and for the large buttons that stand in for it on a phone.

import type { Target } from '#wasm';
import { fit, reveal, zoom } from './camera';
import type { Stage } from './stage';

export const DIRECTIONS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;
const ARROWS: Record<string, Direction> = { ArrowLeft: 'left', ArrowUp: 'up', ArrowDown: 'down', ArrowRight: 'right' };
/** With Shift, an arrow goes this many steps. */
const LEAP = 5;
const KEEP_THEIR_KEYS = 'input, textarea, select, canvas, dialog, [popover]';

export interface CursorHandlers {
  /** Does what a click on the target does. */
  act(target: Target): void;
  arrive(target: Target): void;
  /** Takes a key that the puzzle has its own use for. It says whether it did so at the cursor, or as text. */
  type(key: string): 'at cursor' | 'as text' | undefined;
  /** The next or the previous thing of interest, on a board too large to step across. */
  jump(from: Target, by: 1 | -1): Target | undefined;
}

export class Cursor {
  readonly #stage: Stage;
  readonly #handlers: CursorHandlers;
  /** Kept while the cursor is hidden, so that it comes back where it was. */
  #target: Target | undefined;
  /** Whether the cursor has been on show at that place. */
  #isSeen = false;
  /** Whether text has been typed since the cursor was last used, so that a space is only part of that text. */
  #isTyping = false;

  constructor(stage: Stage, handlers: CursorHandlers) {
    [this.#stage, this.#handlers] = [stage, handlers];
  }

  watch(canvas: HTMLCanvasElement): void {
    canvas.addEventListener('keydown', (event) => canvas.tabIndex === 0 && this.#pressed(event));
    canvas.addEventListener('focus', () => canvas.matches(':focus-visible') && this.#show());
    canvas.addEventListener('pointerdown', () => this.#hide());
    // The focus also leaves for the buttons that move the cursor, which go on from where it was seen.
    canvas.addEventListener('blur', () => this.#stage.adjust({ cursor: undefined }));
  }

  /** Takes letters that are typed with the focus anywhere but in a field. Those after the first come to the board. */
  takeStrayTyping(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const take = (event: KeyboardEvent): void => {
      const isTaken = (event.composedPath()[0] as Element).closest?.(KEEP_THEIR_KEYS);
      if (isTaken || canvas.tabIndex !== 0 || !/^[a-z\d]$/i.test(event.key)) return;
      if (hasModifier(event) || this.#handlers.type(event.key) === undefined) return;
      event.preventDefault();
      canvas.focus({ preventScroll: true });
      this.#beginTyping();
    };
    // A widget keeps its keys from bubbling.
    canvas.ownerDocument.addEventListener('keydown', take, { capture: true, signal });
  }

  /** Starts afresh, for a board that has been replaced. */
  forget(): void {
    this.#place(undefined);
  }

  /** Goes to where the pointer has acted, so that the arrows go on from there. */
  follow(target: Target, isShown: boolean): void {
    this.#target = target;
    this.#isSeen = false;
    this.#isTyping = false;
    if (isShown) this.#place(target);
  }

  /** Nothing acts on a place at which the person has not seen the cursor. */
  showOrAct(): void {
    const wasSeen = this.#isSeen;
    const target = this.#show();
    if (target && wasSeen) this.#handlers.act(target);
    else this.#arrive(target);
  }

  #pressed(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const typed = this.#handlers.type(event.key);
    if (typed === 'as text') this.#beginTyping();
    if (typed || (this.#isTyping && event.key === ' ')) {
      event.preventDefault();
      return;
    }
    const direction = ARROWS[event.key];
    const actions: Record<string, () => void> = {
      ' ': () => this.showOrAct(),
      Enter: () => this.showOrAct(),
      PageDown: () => this.#jump(1),
      PageUp: () => this.#jump(-1),
      '+': () => zoom(this.#stage, 1),
      '=': () => zoom(this.#stage, 1),
      '-': () => zoom(this.#stage, -1),
      '0': () => fit(this.#stage),
    };
    const action = direction ? () => this.move(direction, event.shiftKey ? LEAP : 1) : actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** Shows the cursor on whatever is now at its place. */
  #show(): Target | undefined {
    this.#stage.adjust({ cursor: this.#target });
    return this.#place(this.#step(0, 0));
  }

  #beginTyping(): void {
    this.#hide();
    this.#isTyping = true;
  }

  #hide(): void {
    this.#isSeen = false;
    this.#stage.adjust({ cursor: undefined });
  }

  #step(right: number, down: number): Target | undefined {
    return this.#stage.ask((board, view) => board.step(view, right, down));
  }

  #place(target: Target | undefined): Target | undefined {
    this.#target = target;
    this.#isSeen = !!target;
    this.#isTyping = false;
    this.#stage.adjust({ cursor: target });
    return target;
  }

  move(direction: Direction, steps: number): void {
    const [right, down] = DIRECTIONS[direction];
    let target = this.#show();
    for (let step = 0; step < steps; step++) target = this.#place(this.#step(right, down));
    this.#arrive(target);
  }

  #jump(by: 1 | -1): void {
    const here = this.#show();
    this.#arrive(this.#place((here && this.#handlers.jump(here, by)) ?? here));
  }

  #arrive(target: Target | undefined): void {
    if (!target) return;
    reveal(this.#stage, target.cell);
    this.#handlers.arrive(target);
  }
}

function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
