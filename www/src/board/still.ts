// A board painted once, for a file or for paper.

import type { Board, View } from '#wasm';
import { toRgba } from './theme';

const PIXEL_RATIO = 2;

export function paintStill(board: Board, canvas: HTMLCanvasElement, view: View): void {
  canvas.width = Math.round(PIXEL_RATIO * view.width);
  canvas.height = Math.round(PIXEL_RATIO * view.height);
  const still = { ...view, pixelRatio: PIXEL_RATIO, motion: 1, cursor: undefined, picked: undefined };
  const context = canvas.getContext('2d');
  if (context) board.paint(context, still);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('the browser made no picture')))),
  );
}

/** The whole board in black on white, whatever the screen's theme. */
export function paperView(board: Board, width: number, accent: string): View {
  const theme = { paper: 0xffffffff, ink: 0x000000ff, accent: toRgba(accent) };
  return { ...PLAIN_LOOK, width, height: board.height(width), pixelRatio: PIXEL_RATIO, theme, motion: 1 };
}

/** With nothing chosen, and nothing laid over the board. */
export const PLAIN_LOOK = {
  camera: undefined,
  cursor: undefined,
  picked: undefined,
  compare: false,
  outcome: undefined,
  colourKeys: false,
  spanningTree: false,
};
