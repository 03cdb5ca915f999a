// A cursor on the board, for the keyboard and for the large buttons that stand in for it on a phone.

import type { Target } from '#wasm';
import { fit, reveal, zoom } from './camera';
import type { Stage } from './stage';

export const DIRECTIONS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;
const ARROWS: Record<string, Direction> = { ArrowLeft: 'left', ArrowUp: 'up', ArrowDown: 'down', ArrowRight: 'right' };
/** With Shift, an arrow goes this many steps. */
const SHIFT_STEPS = 5;
const KEY_HANDLING_ELEMENTS = 'input, textarea, select, canvas, dialog, [popover]';

export interface CursorHandlers {
  /** Does what a click on the target does. */
  act(target: Target): void;
  /** Called when the cursor has come to rest on a target. */
  arrive(target: Target): void;
  /**
   * Offers a key to the puzzle. If the puzzle uses it, this says whether it acted at the cursor or took the key as
   * text.
   */
  type(key: string): 'at cursor' | 'as text' | undefined;
  /** The next or the previous thing of interest, on a board too large to step across. */
  jump(from: Target, by: 1 | -1): Target | undefined;
}

export class Cursor {
  readonly #stage: Stage;
  readonly #handlers: CursorHandlers;
  /** Kept while the cursor is hidden, so that it comes back where it was. */
  #target: Target | undefined;
  /** Whether the person has seen the cursor at `#target`. */
  #isSeen = false;
  /**
   * Whether text has been typed since the cursor was last used. If so, a space is part of that text and does not act.
   */
  #isTyping = false;

  constructor(stage: Stage, handlers: CursorHandlers) {
    this.#stage = stage;
    this.#handlers = handlers;
  }

  watch(canvas: HTMLCanvasElement): void {
    canvas.addEventListener('keydown', (event) => {
      if (canvas.tabIndex === 0) this.#onKeyDown(event);
    });
    canvas.addEventListener('focus', () => {
      if (canvas.matches(':focus-visible')) this.#show();
    });
    canvas.addEventListener('pointerdown', () => this.#hide());
    // Blur hides the cursor but keeps `#isSeen`, since the focus may have gone to the buttons that move the cursor.
    canvas.addEventListener('blur', () => this.#stage.adjust({ cursor: undefined }));
  }

  /**
   * Sends the board a letter or digit that is typed outside any field. The board then takes the focus, and so gets the
   * following keys itself.
   */
  captureTyping(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    const take = (event: KeyboardEvent): void => {
      const isHandledElsewhere = (event.composedPath()[0] as Element).closest?.(KEY_HANDLING_ELEMENTS);
      if (isHandledElsewhere || canvas.tabIndex !== 0 || !/^[a-z\d]$/i.test(event.key)) return;
      if (hasModifier(event) || this.#handlers.type(event.key) === undefined) return;
      event.preventDefault();
      canvas.focus({ preventScroll: true });
      this.#beginTyping();
    };
    // A widget stops its key events from bubbling, so this listens in the capture phase.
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

  /** Acts on the cursor's target. If the person has not seen the cursor there, it only shows the cursor. */
  showOrAct(): void {
    const wasSeen = this.#isSeen;
    const target = this.#show();
    if (target && wasSeen) this.#handlers.act(target);
    else this.#arrive(target);
  }

  #onKeyDown(event: KeyboardEvent): void {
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
    const action = direction ? () => this.move(direction, event.shiftKey ? SHIFT_STEPS : 1) : actions[event.key];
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
    return this.#stage.ask((board, view) => board.moveCursor(view, right, down));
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
    const next = here && this.#handlers.jump(here, by);
    this.#arrive(this.#place(next ?? here));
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
