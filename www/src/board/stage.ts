// A board on a canvas: its size, its pixels, and one repaint a frame.

import type { Board, Camera, ReplayStep, Target, View } from '#wasm';
import { WasmObject, withRetry } from '../engine/instance';
import { Notifier } from '../notifier';
import { windowOf } from '../window';
import { PLAIN_LOOK, paintStill, pngOf } from './still';
import { ThemeProbe } from './theme';

export interface Point {
  x: number;
  y: number;
}

/** The part of a view that the widget chooses. */
export type Look = Omit<View, 'width' | 'height' | 'pixelRatio' | 'theme' | 'motion'>;

/** A hint's marks, with its cells as flat pairs. */
export type HintMarks = [look: Int32Array, cell: Int32Array, sign: string];

const MOTION_MS = 320;
const WIN_MS = 1300;

/** Notifies its subscribers after each repaint. */
export class Stage extends Notifier {
  /** Whether the person has panned or zoomed since the view was last fitted. */
  isMoved = false;
  #look: Look = PLAIN_LOOK;
  #surface: { canvas: HTMLCanvasElement; probe: ThemeProbe } | undefined;
  #board: WasmObject<Board> | undefined;
  #marked: Int32Array = new Int32Array();
  #hint: HintMarks | undefined;
  #step: number | undefined;
  #frame = 0;
  /** The latest animation, which follows either an edit or a win. */
  #motion: { start: number; win?: { isPar: boolean } | undefined } = { start: Number.NEGATIVE_INFINITY };

  /** Paints on `canvas`, in the colours of `probeElement`, until `signal` fires. */
  attach(canvas: HTMLCanvasElement, probeElement: HTMLElement, signal: AbortSignal): void {
    const probe = new ThemeProbe(probeElement, () => this.#invalidate(), signal);
    this.#surface = { canvas, probe };
    const view = windowOf(canvas);
    const resizes = new view.ResizeObserver(() => {
      // Colours may have changed while the widget was not displayed, when the probe runs no transition.
      probe.forget();
      this.#invalidate();
    });
    resizes.observe(canvas);
    canvas.addEventListener('contextrestored', () => this.#invalidate());
    this.#watchPixelRatio(signal);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      view.cancelAnimationFrame(this.#frame);
      this.#board?.free();
      this.#surface = undefined;
      this.#board = undefined;
      this.#frame = 0;
    });
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#surface?.canvas;
  }

  get look(): Readonly<Look> {
    return this.#look;
  }

  adjust(look: Partial<Look>): void {
    // Repainting a large dish takes milliseconds, and most edits leave the look as it is.
    if (Object.entries(look).every(([name, value]) => this.#look[name as keyof Look] === value)) return;
    this.#look = { ...this.#look, ...look };
    this.#invalidate();
  }

  /** `makeBoard` is called when the board is first needed, and again after wasm has crashed and restarted. */
  show(makeBoard: () => Board): void {
    this.#board?.free();
    this.#board = new WasmObject(() => {
      const board = makeBoard();
      board.mark(this.#marked);
      if (this.#hint) board.hint(...this.#hint);
      if (this.#step !== undefined) board.seek(this.#step);
      return board;
    });
    this.#invalidate();
  }

  mark(cells: Int32Array): void {
    if (cells.length === 0 && this.#marked.length === 0) return;
    this.#marked = cells;
    this.#board?.use((board) => board.mark(cells));
    this.#invalidate();
  }

  hint(marks: HintMarks | undefined): void {
    if (marks === this.#hint) return;
    this.#hint = marks;
    this.#board?.use((board) => board.hint(...(marks ?? [new Int32Array(), new Int32Array(), ''])));
    this.#invalidate();
  }

  /** Goes to a step of the replay and returns what that step did. `undefined` leaves the replay. */
  seek(step: number | undefined): ReplayStep | undefined {
    if (step === undefined && this.#step === undefined) return undefined;
    this.#step = step;
    this.#invalidate();
    const moment = this.#board?.use((board) => board.seek(step));
    return step === undefined ? undefined : moment;
  }

  /** For a control that changes the board from somewhere below it. */
  scrollIntoView(): void {
    this.canvas?.scrollIntoView({ block: 'nearest' });
  }

  /** Plays the short motion that follows an edit, or the longer one of a win. */
  animate(win?: { isPar: boolean }): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#motion = { start: performance.now(), win };
    this.#invalidate();
  }

  /** A pointer's place on the board, whatever CSS has moved or scaled since the last event. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas?.getBoundingClientRect() ?? new DOMRect();
    const size = this.size;
    return { x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.height) / height };
  }

  /** In CSS pixels before any transform. */
  get size(): { width: number; height: number } {
    const { width = '', height = '' } = this.canvas ? getComputedStyle(this.canvas) : {};
    return { width: Number.parseFloat(width) || 0, height: Number.parseFloat(height) || 0 };
  }

  /** Asks the board something about the present view. There is no answer while nothing is on show. */
  ask<T>(question: (board: Board, view: View) => T): T | undefined {
    if (!this.#surface) return undefined;
    const { canvas, probe } = this.#surface;
    const { size } = this;
    const { start, win } = this.#motion;
    const motion = Math.min(1, (performance.now() - start) / (win ? WIN_MS : MOTION_MS));
    const view = { ...this.#look, ...size, motion, pixelRatio: canvas.width / size.width, theme: probe.theme };
    return withRetry(() => this.#board?.use((board) => question(board, view)));
  }

  targetAt({ x, y }: Point): Target | undefined {
    return this.ask((board, view) => board.targetAt(view, x, y));
  }

  /** The camera in use; none on a board that cannot be panned. */
  get camera(): Camera | undefined {
    return this.#look.camera ?? this.ask((board, view) => board.fittedCamera(view, false));
  }

  /** The whole board, as a picture to save. `look` overrides the present look, to leave things out. */
  svg(look: Partial<Look>): string {
    return this.ask((board, view) => board.svgAsSeen({ ...view, ...look })) ?? '';
  }

  /** Like `svg`, but only the part that is in view. Neither picture has the cursor or a hint. */
  png(look: Partial<Look>): Promise<Blob> {
    const canvas = document.createElement('canvas');
    const hint = this.#hint;
    this.hint(undefined);
    this.ask((board, view) => paintStill(board, canvas, { ...view, ...look }));
    this.hint(hint);
    return pngOf(canvas);
  }

  #invalidate(): void {
    if (!this.#surface) return;
    this.#frame ||= windowOf(this.canvas).requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const { canvas } = this;
    const context = canvas?.getContext('2d');
    if (!canvas?.offsetWidth || !context) return;
    const height = this.ask((board, view) => board.height(view.width));
    if (height === undefined) return;
    // The style sheet may give it less, and the board then fits itself into that.
    canvas.style.setProperty('--natural-height', `${Math.round(height)}px`);
    matchScreenPixels(canvas);
    this.ask((board, view) => {
      board.celebrate(this.#motion.win?.isPar);
      board.paint(context, view);
      if (view.motion < 1) this.#invalidate();
    });
    this.notify();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.#invalidate();
      this.#watchPixelRatio(signal);
    };
    const view = windowOf(this.canvas);
    const resolution = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    resolution.addEventListener('change', changed, { once: true, signal });
  }
}

/** Gives the canvas one pixel for each screen pixel that it covers, so that the browser resamples nothing. */
function matchScreenPixels(canvas: HTMLCanvasElement): void {
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  const { devicePixelRatio } = windowOf(canvas);
  const pixels = (from: number, to: number): number =>
    Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
  const [width, height] = [pixels(left, right), pixels(top, bottom)];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
