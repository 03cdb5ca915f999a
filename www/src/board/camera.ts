// Panning and zooming a board that has a camera. On any other board these do nothing.

import type { Camera } from '#wasm';
import type { Point, Stage } from './stage';

/** In pixels to a cell: from the whole coordinate range on a phone, to a few cells on a desktop. */
const [LEAST_SCALE, MOST_SCALE] = [1e-7, 160];
const ZOOM_STEP = 1.5;
const FARTHEST = 1e9;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function cameraOf(stage: Stage): Camera | undefined {
  return stage.look.camera ?? stage.fitted();
}

/** Stops the view from refitting itself as the board changes. */
export function holdStill(stage: Stage): void {
  stage.adjust({ camera: cameraOf(stage) });
}

export function fit(stage: Stage): void {
  stage.adjust({ camera: undefined });
}

/** Zooms by `factor`, and brings the grid point that was at `from` to `to`. */
export function move(stage: Stage, from: Point, to: Point, factor = 1): void {
  const camera = cameraOf(stage);
  if (!camera) return;
  const { width, height } = stage.size;
  const scale = clamp(camera.scale * factor, LEAST_SCALE, MOST_SCALE);
  const x = camera.x + (from.x - width / 2) / camera.scale - (to.x - width / 2) / scale;
  const y = camera.y - (from.y - height / 2) / camera.scale + (to.y - height / 2) / scale;
  stage.adjust({ camera: { x: clamp(x, -FARTHEST, FARTHEST), y: clamp(y, -FARTHEST, FARTHEST), scale } });
}

/** Zooms in by so many steps, or out if they are negative. */
export function zoom(stage: Stage, steps: number): void {
  const middle = { x: stage.size.width / 2, y: stage.size.height / 2 };
  move(stage, middle, middle, ZOOM_STEP ** steps);
}

/** Pans just far enough to show a cell. */
export function reveal(stage: Stage, [x, y]: [number, number]): void {
  const camera = cameraOf(stage);
  if (!camera) return;
  const reach = (pixels: number): number => Math.max(0, (pixels / 2 - 12) / camera.scale - 0.5);
  const [across, down] = [reach(stage.size.width), reach(stage.size.height)];
  stage.adjust({
    camera: { ...camera, x: clamp(camera.x, x - across, x + across), y: clamp(camera.y, y - down, y + down) },
  });
}

/** Whether a point only clips the corner of its cell, as a diagonal stroke does on its way to the next. */
export function clipsCorner(stage: Stage, point: Point): boolean {
  const camera = cameraOf(stage);
  if (!camera) return false;
  const offCentre = (cells: number): number => Math.abs(cells - Math.round(cells));
  const { width, height } = stage.size;
  const across = offCentre(camera.x + (point.x - width / 2) / camera.scale);
  return across + offCentre(camera.y - (point.y - height / 2) / camera.scale) > 0.62;
}
