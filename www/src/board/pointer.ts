// Mouse, pen and fingers, as taps, strokes, pans and pinches.

import type { Target } from '#wasm';
import { move } from './camera';
import type { Point, Stage } from './stage';

/** Applies a move to one target after another, as one undo step. */
export type Stroke = (target: Target) => void;

/**
 * How a move was made. A tap is a `repeat` when it follows another at the same place, as in a double click. A long
 * press is a `right-click`. `typed` is a key that the puzzle takes, and `pressed` is Enter, Space or the pad's button,
 * at the cursor.
 */
export type Manner = 'tap' | 'repeat' | 'right-click' | 'drag' | 'typed' | 'pressed';

export interface PointerHandlers {
  /** Whether dragging from this target paints. If not, it pans. */
  paints(target: Target, isFinger: boolean): boolean;
  begin(manner: Manner, isFinger: boolean): Stroke;
  hover(target: Target | undefined): void;
  /** Whether the wheel zooms without Ctrl. In someone else's article it must scroll the page. */
  ownsWheel: boolean;
  takesRightClick: boolean;
}

/** A press that wanders less than this many pixels is still a tap. */
const SLOP = { mouse: 8, other: 10 };
const DOUBLE_TAP_MS = 300;
const LONG_PRESS_MS = 500;
/** The two fingers of a pinch land up to this far apart in time, so a finger's stroke waits that long. */
const PINCH_MS = 150;
/** For a wheel that counts in lines or pages. */
const PIXELS_PER_WHEEL_UNIT = 30;
const MAX_WHEEL_PIXELS = 40;
const WHEEL_PIXELS_PER_DOUBLING = 120;

/** A `press` has not become a pan or a stroke yet. Its `path` holds the points that it has moved through meanwhile. */
type Gesture = { is: 'press'; since: number; path: Point[] } | { is: 'pan' } | { is: 'paint'; stroke: Stroke };

export function watchPointers(canvas: HTMLCanvasElement, stage: Stage, handlers: PointerHandlers): void {
  /** Where each pointer that is down was last handled, by its id. */
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { is: 'pan' };
  let lastTap: { at: Point; time: number } | undefined;
  let clickCount = 0;

  const drag = (from: Point, to: Point, isFinger: boolean): void => {
    if (gesture.is === 'press') {
      const target = stage.targetAt(from);
      if (target && handlers.paints(target, isFinger)) {
        gesture = { is: 'paint', stroke: handlers.begin('drag', isFinger) };
        gesture.stroke(target);
      } else {
        gesture = { is: 'pan' };
      }
    }
    if (gesture.is === 'paint') {
      const { stroke } = gesture;
      for (const target of targetsAlong(stage, from, to)) stroke(target);
    } else {
      move(stage, from, to);
    }
  };
  const dragAlong = (start: Point, path: Point[], isFinger: boolean): void => {
    for (const [at, to] of path.entries()) drag(path[at - 1] ?? start, to, isFinger);
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, stage.pointOf(event));
    // Nothing is edited yet: a finger may be about to scroll the page, or be joined by another.
    const isPress = pointers.size === 1 && event.button === 0;
    gesture = isPress ? { is: 'press', since: event.timeStamp, path: [] } : { is: 'pan' };
  });
  // Only `mousedown` counts a mouse's clicks, and it uses the person's own double-click speed.
  canvas.addEventListener('mousedown', (event) => {
    clickCount = event.detail;
  });

  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = stage.pointOf(event);
    if (!from) return handlers.hover(stage.targetAt(to));
    const isFinger = event.pointerType === 'touch';
    const path = gesture.is === 'press' ? gesture.path : [];
    if (gesture.is === 'press' && path.length === 0 && !isDrag(from, to, event, canvas)) return;
    path.push(to);
    // After a finger's first move, the browser may still take it to scroll with.
    if (gesture.is === 'press' && isFinger && (path.length < 2 || event.timeStamp - gesture.since < PINCH_MS)) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (!other) return dragAlong(from, path, isFinger);
    const pinchFactor = distance(to, other) / distance(from, other) || 1;
    move(stage, middle(from, other), middle(to, other), pinchFactor);
  });

  canvas.addEventListener('pointerup', (event) => {
    const from = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!from || gesture.is !== 'press') return;
    const isFinger = event.pointerType === 'touch';
    if (gesture.path.length > 0) return dragAlong(from, gesture.path, isFinger);
    const target = stage.targetAt(from);
    if (!target) return;
    const isLong = isFinger && event.timeStamp - gesture.since > LONG_PRESS_MS;
    if (isLong && handlers.takesRightClick) return handlers.begin('right-click', isFinger)(target);
    const isSecondTap =
      lastTap && event.timeStamp - lastTap.time < DOUBLE_TAP_MS && distance(lastTap.at, from) < SLOP.other;
    const isRepeat = event.pointerType === 'mouse' ? clickCount === 2 : isSecondTap;
    lastTap = isRepeat ? undefined : { at: from, time: event.timeStamp };
    handlers.begin(isRepeat ? 'repeat' : 'tap', isFinger)(target);
  });
  canvas.addEventListener('contextmenu', (event) => {
    const target = handlers.takesRightClick && stage.targetAt(stage.pointOf(event));
    if (!target) return;
    event.preventDefault();
    // A finger's long press sends this event too, but that is handled when the finger lifts.
    if (event.button === 2 && pointers.size === 0) handlers.begin('right-click', false)(target);
  });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointerleave', () => handlers.hover(undefined));

  const zoomByWheel = (event: WheelEvent): void => {
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (!(handlers.ownsWheel || event.ctrlKey || event.metaKey) || !stage.camera) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_UNIT);
    const clamped = Math.min(Math.max(pixels, -MAX_WHEEL_PIXELS), MAX_WHEEL_PIXELS);
    const point = stage.pointOf(event);
    move(stage, point, point, 2 ** (-clamped / WHEEL_PIXELS_PER_DOUBLING));
  };
  canvas.addEventListener('wheel', zoomByWheel, { passive: false });
}

/**
 * Whether a press has become a drag. A finger that moves up or down must go further, so that the browser can take it
 * for a scroll first.
 */
function isDrag(from: Point, to: Point, event: PointerEvent, canvas: HTMLElement): boolean {
  if (event.pointerType === 'mouse') return distance(from, to) > SLOP.mouse;
  const mayScroll = event.pointerType === 'touch' && getComputedStyle(canvas).touchAction !== 'none';
  const isScrolling = mayScroll && Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  return distance(from, to) > (isScrolling ? 4 : 1) * SLOP.other;
}

function targetsAlong(stage: Stage, from: Point, to: Point): Target[] {
  return stage.ask((board, view) => board.targetsAlong(view, from.x, from.y, to.x, to.y)) ?? [];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
