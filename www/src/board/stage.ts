// The canvas: its size, its pixels, and one repaint a frame.

import type { Board, Camera, Moment, Target, View } from '#wasm';
import { Owned } from '../api/instance';
import { h } from '../ui/dom';
import { ThemeProbe } from './theme';

export interface Point {
  x: number;
  y: number;
}

/** The part of a view that the widget chooses. */
export type Look = Omit<View, 'width' | 'height' | 'pixelRatio' | 'theme' | 'motion'>;

const MOTION_MS = 320;
const EXPORT_RATIO = 2;

export class Stage {
  readonly canvas = h('canvas', { tabindex: 0, role: 'application' });
  readonly element: HTMLElement;
  #look: Look = {
    camera: undefined,
    cursor: undefined,
    picked: undefined,
    compare: false,
    outcome: undefined,
    colourKeys: false,
  };
  #board: Owned<Board> | undefined;
  #marked: Int32Array = new Int32Array();
  #step: number | undefined;
  #frame = 0;
  #motionStart = Number.NEGATIVE_INFINITY;
  readonly #probe: ThemeProbe;
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    this.#probe = new ThemeProbe(() => this.#invalidate(), signal);
    this.element = h('div', { class: 'stage' }, this.canvas, this.#probe.element);
    const resizes = new ResizeObserver(() => {
      // Colours may have changed while the widget was hidden, with no transition to tell of it.
      this.#probe.forget();
      this.#invalidate();
    });
    resizes.observe(this.canvas);
    this.canvas.addEventListener('contextrestored', () => this.#invalidate());
    this.#watchPixelRatio();
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#board?.free();
    });
  }

  get look(): Readonly<Look> {
    return this.#look;
  }

  adjust(look: Partial<Look>): void {
    this.#look = { ...this.#look, ...look };
    this.#invalidate();
  }

  show(makeBoard: () => Board): void {
    this.#board?.free();
    this.#board = new Owned(() => {
      const board = makeBoard();
      board.mark(this.#marked);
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

  /** Goes to a step of the replay and says what it did, or with none leaves the replay. */
  seek(step: number | undefined): Moment | undefined {
    if (step === undefined && this.#step === undefined) return undefined;
    this.#step = step;
    this.#invalidate();
    const moment = this.#board?.use((board) => board.seek(step));
    return step === undefined ? undefined : moment;
  }

  /** Plays the short motion that follows an edit. */
  animate(): void {
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.#motionStart = performance.now();
  }

  /** A pointer's place on the board, whatever CSS has moved or scaled since the last event. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const size = this.size;
    return { x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.height) / height };
  }

  /** In CSS pixels before any transform. */
  get size(): { width: number; height: number } {
    const { width, height } = getComputedStyle(this.canvas);
    return { width: Number.parseFloat(width) || 0, height: Number.parseFloat(height) || 0 };
  }

  targetAt({ x, y }: Point): Target | undefined {
    return this.#board?.use((board) => board.targetAt(this.#view(), x, y));
  }

  step(right: number, down: number): Target | undefined {
    return this.#board?.use((board) => board.step(this.#view(), right, down));
  }

  /** The camera that shows everything or the marked cells; nothing on a board that cannot be panned. */
  fitted(what: 'all' | 'marked' = 'all'): Camera | undefined {
    return this.#board?.use((board) => board.fit(this.#view(), what === 'marked'));
  }

  svg(): string {
    return this.#board?.use((board) => board.svg()) ?? '';
  }

  /** The board as it is seen now, without the cursor. */
  png(): Promise<Blob> {
    const view = { ...this.#view(), pixelRatio: EXPORT_RATIO, motion: 1, cursor: undefined, picked: undefined };
    const canvas = h('canvas', {
      width: Math.round(EXPORT_RATIO * view.width),
      height: Math.round(EXPORT_RATIO * view.height),
    });
    const context = canvas.getContext('2d');
    if (context) this.#board?.use((board) => board.paint(context, view));
    return new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob)));
  }

  #view(): View {
    const motion = Math.min(1, (performance.now() - this.#motionStart) / MOTION_MS);
    const size = this.size;
    return { ...this.#look, ...size, motion, pixelRatio: this.canvas.width / size.width, theme: this.#probe.theme };
  }

  #invalidate(): void {
    if (this.#signal.aborted) return;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      try {
        this.#paint();
      } catch {
        // The trap has cost us the instance and the board in it. Both are new now.
        this.#paint();
      }
    });
  }

  #paint(): void {
    const { canvas } = this;
    const context = canvas.getContext('2d');
    const { width } = this.size;
    if (!context || !canvas.offsetWidth) return;
    this.#board?.use((board) => {
      canvas.style.height = `${Math.round(board.height(width))}px`;
      this.#matchScreenPixels();
      const view = this.#view();
      board.paint(context, view);
      if (view.motion < 1) this.#invalidate();
    });
  }

  /** One canvas pixel for each screen pixel that the browser snaps the canvas to, so nothing is resampled. */
  #matchScreenPixels(): void {
    const { left, right, top, bottom } = this.canvas.getBoundingClientRect();
    const pixels = (from: number, to: number): number =>
      Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
    const [width, height] = [pixels(left, right), pixels(top, bottom)];
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  #watchPixelRatio(): void {
    const changed = (): void => {
      this.#invalidate();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, options);
  }
}
