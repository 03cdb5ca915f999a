// Panning and zooming a board that has a camera. On any other board these do nothing.

import type { Point, Stage } from './stage';

const ZOOM_STEP = 1.5;
/** A scale is in pixels to a cell. Below this one, a marked cell is hard to find. */
const MIN_LEGIBLE_SCALE = 6;
const MIN_TOUCHABLE_SCALE = 12;
const MIN_COMFORTABLE_SCALE = 20;

/** Stops the view from refitting itself as the board changes. */
export function holdStill(stage: Stage): void {
  stage.adjust({ camera: stage.camera });
}

/** A dish that fits, with cells that are easy to hit, needs no buttons to zoom it. */
export function needsCamera(stage: Stage): boolean {
  const { camera } = stage;
  return !!camera && (stage.isMoved || camera.scale < MIN_COMFORTABLE_SCALE);
}

export function fit(stage: Stage): void {
  stage.isMoved = false;
  stage.adjust({ camera: undefined });
}

/** Zooms by `factor`, and brings the grid point that was at `from` to `to`. */
export function move(stage: Stage, from: Point, to: Point, factor = 1): void {
  stage.isMoved = true;
  stage.adjust({ camera: stage.ask((board, view) => board.movedCamera(view, from.x, from.y, to.x, to.y, factor)) });
}

/** Zooms in by so many steps, or out if they are negative. */
export function zoom(stage: Stage, steps: number): void {
  const middle = { x: stage.size.width / 2, y: stage.size.height / 2 };
  move(stage, middle, middle, ZOOM_STEP ** steps);
}

/** Pans just far enough to show a cell. */
export function reveal(stage: Stage, [x, y]: [number, number]): void {
  stage.adjust({ camera: stage.ask((board, view) => board.revealingCamera(view, x, y)) });
}

/** Brings the marked cells into view, given the first of them. */
export function revealMarked(stage: Stage, first: [number, number]): void {
  if ((stage.camera?.scale ?? Infinity) >= MIN_LEGIBLE_SCALE) reveal(stage, first);
  else stage.adjust({ camera: stage.ask((board, view) => board.fittedCamera(view, true)) });
}

/** Brings a cell and those `around` it into view, unless it can be seen and touched already. */
export function closeInOn(stage: Stage, [x, y]: [number, number], around: [number, number][]): void {
  const { camera } = stage;
  const revealing = stage.ask((board, view) => board.revealingCamera(view, x, y));
  if (!camera || !revealing) return;
  if (camera.scale < MIN_TOUCHABLE_SCALE) {
    const [firstX = x, firstY = y] = around[0] ?? [];
    stage.adjust({ camera: { x: firstX, y: firstY, scale: 2 * MIN_TOUCHABLE_SCALE } });
  } else {
    const isInView = Math.hypot(revealing.x - camera.x, revealing.y - camera.y) < 0.5;
    if (isInView) return;
  }
  for (const cell of around) reveal(stage, cell);
}

/** Fits the view again if the puzzle can no longer be made out in it. */
export function refitIfLost(stage: Stage): void {
  if (stage.look.camera && stage.ask((board, view) => board.isLost(view))) fit(stage);
}
