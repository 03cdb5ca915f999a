// Mouse, pen and fingers, as taps, strokes, pans and pinches.

import type { Target } from '#wasm';
import { cameraOf, clamp, clipsCorner, move } from './camera';
import type { Point, Stage } from './stage';

/** Applies a move to one target after another, as one undo step. */
export type Stroke = (target: Target) => void;

export interface Hands {
  /** Whether dragging from this target paints. If not, it pans. */
  paints(target: Target): boolean;
  begin(): Stroke;
  hover(target: Target | undefined): void;
  /** Whether the plain wheel zooms, as it must not in someone else's article. */
  ownsWheel: boolean;
}

/** A press that wanders less than this many pixels is still a tap. */
const SLOP = { mouse: 4, other: 9 };
const STRIDE = 3;

type Gesture = { is: 'press' | 'pan' } | { is: 'paint'; stroke: Stroke };

export function watchPointers(stage: Stage, hands: Hands): void {
  const { canvas } = stage;
  const down = new Map<number, Point>();
  let gesture: Gesture = { is: 'press' };

  const drag = (from: Point, to: Point): void => {
    if (gesture.is === 'press') {
      const target = stage.targetAt(from);
      gesture = target && hands.paints(target) ? { is: 'paint', stroke: hands.begin() } : { is: 'pan' };
      if (target && gesture.is === 'paint') gesture.stroke(target);
    }
    if (gesture.is === 'paint') targetsAlong(stage, from, to).forEach(gesture.stroke);
    else move(stage, from, to);
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, stage.pointOf(event));
    // Nothing is edited yet: a finger may be about to scroll the page, or be joined by another.
    gesture = { is: down.size === 1 && event.button === 0 ? 'press' : 'pan' };
  });

  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [down.get(event.pointerId), stage.pointOf(event)];
    if (!from) return hands.hover(stage.targetAt(to));
    if (gesture.is === 'press' && !hasLeft(from, to, event, canvas)) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    if (other) move(stage, middle(from, other), middle(to, other), distance(to, other) / distance(from, other) || 1);
    else drag(from, to);
  });

  canvas.addEventListener('pointerup', (event) => {
    const from = down.get(event.pointerId);
    down.delete(event.pointerId);
    const target = from && gesture.is === 'press' && stage.targetAt(from);
    if (target) hands.begin()(target);
  });
  canvas.addEventListener('pointercancel', (event) => down.delete(event.pointerId));
  canvas.addEventListener('pointerleave', () => hands.hover(undefined));

  const zoomByWheel = (event: WheelEvent): void => {
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (!(hands.ownsWheel || event.ctrlKey || event.metaKey) || !cameraOf(stage)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const point = stage.pointOf(event);
    move(stage, point, point, 2 ** (-clamp(pixels, -40, 40) / 120));
  };
  canvas.addEventListener('wheel', zoomByWheel, { passive: false });
}

/** Whether a press has become a drag. A finger that sets off up or down is the browser's, to scroll with. */
function hasLeft(from: Point, to: Point, event: PointerEvent, canvas: HTMLElement): boolean {
  if (event.pointerType === 'mouse') return distance(from, to) > SLOP.mouse;
  const mayScroll = event.pointerType === 'touch' && getComputedStyle(canvas).touchAction !== 'none';
  const isScrolling = mayScroll && Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  return distance(from, to) > (isScrolling ? 4 : 1) * SLOP.other;
}

/** Every target between two points, since a quick drag skips many pixels between events. */
function targetsAlong(stage: Stage, from: Point, to: Point): Target[] {
  const steps = Math.ceil(distance(from, to) / STRIDE);
  const { width, height } = stage.size;
  const targets = new Map<string, Target>();
  for (let step = 1; step <= steps; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const isOnBoard = point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
    const target = isOnBoard && !clipsCorner(stage, point) && stage.targetAt(point);
    if (target) targets.set(`${target.zone} ${target.cell}`, target);
  }
  return [...targets.values()];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
