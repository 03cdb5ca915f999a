// Panning and zooming a board that has a camera. On any other board these do nothing.

import type { Point, Stage } from './stage';

const ZOOM_STEP = 1.5;
/** Below this many pixels to a cell, a marked cell is hard to find. */
const SMALLEST_LEGIBLE = 6;
const SMALLEST_TOUCHED = 12;
const SMALLEST_COMFORTABLE = 20;

/** Stops the view from refitting itself as the board changes. */
export function holdStill(stage: Stage): void {
  stage.adjust({ camera: stage.camera });
}

/** A dish that fits, with cells that are easy to hit, needs no buttons to zoom it. */
export function needsCamera(stage: Stage): boolean {
  const { camera } = stage;
  return !!camera && (stage.isMoved || camera.scale < SMALLEST_COMFORTABLE);
}

export function fit(stage: Stage): void {
  stage.isMoved = false;
  stage.adjust({ camera: undefined });
}

/** Zooms by `factor`, and brings the grid point that was at `from` to `to`. */
export function move(stage: Stage, from: Point, to: Point, factor = 1): void {
  stage.isMoved = true;
  stage.adjust({ camera: stage.ask((board, view) => board.moved(view, from.x, from.y, to.x, to.y, factor)) });
}

/** Zooms in by so many steps, or out if they are negative. */
export function zoom(stage: Stage, steps: number): void {
  const middle = { x: stage.size.width / 2, y: stage.size.height / 2 };
  move(stage, middle, middle, ZOOM_STEP ** steps);
}

/** Pans just far enough to show a cell. */
export function reveal(stage: Stage, [x, y]: [number, number]): void {
  stage.adjust({ camera: stage.ask((board, view) => board.revealing(view, x, y)) });
}

/** Brings the marked cells into view, given the first of them. */
export function revealMarked(stage: Stage, first: [number, number]): void {
  if ((stage.camera?.scale ?? Infinity) >= SMALLEST_LEGIBLE) reveal(stage, first);
  else stage.adjust({ camera: stage.ask((board, view) => board.fit(view, true)) });
}

/** Brings a cell and those `around` it into view, unless it can be seen and touched already. */
export function closeInOn(stage: Stage, [x, y]: [number, number], around: [number, number][]): void {
  const [{ camera }, shown] = [stage, stage.ask((board, view) => board.revealing(view, x, y))];
  if (!camera || !shown) return;
  const [x0 = x, y0 = y] = around[0] ?? [];
  if (camera.scale < SMALLEST_TOUCHED) stage.adjust({ camera: { x: x0, y: y0, scale: 2 * SMALLEST_TOUCHED } });
  else if (Math.hypot(shown.x - camera.x, shown.y - camera.y) < 0.5) return;
  for (const cell of around) reveal(stage, cell);
}

/** Fits the view again if the puzzle can no longer be made out in it. */
export function refitIfLost(stage: Stage): void {
  if (stage.look.camera && stage.ask((board, view) => board.isLost(view))) fit(stage);
}
