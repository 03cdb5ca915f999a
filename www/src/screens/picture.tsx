// A board that is only looked at.

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board, Cell } from '#wasm';
import { Stage } from '../board/stage';
import { flatten } from '../engine/given';

interface Props {
  /** A new function draws the board again. */
  board(): Board;
  marked?: Cell[];
  /** Without one it only illustrates a caption, and screen readers pass over it. */
  label?: string;
}

export function Picture({ board, marked, label }: Props): VNode {
  const stage = useMemo(() => new Stage(), []);
  const { canvas, probe } = useStill(stage, marked);
  useLayoutEffect(() => stage.show(board), [board]);
  return (
    <div class="picture" role="img" aria-label={label} aria-hidden={!label}>
      <canvas ref={canvas} />
      <span ref={probe} class="theme-probe" />
    </div>
  );
}

/** Gives the two elements that a stage paints with, for a board that takes no gestures. */
export function useStill(
  stage: Stage,
  marked: Cell[] | undefined,
): { canvas: RefObject<HTMLCanvasElement | null>; probe: RefObject<HTMLSpanElement | null> } {
  const [canvas, probe] = [useRef<HTMLCanvasElement>(null), useRef<HTMLSpanElement>(null)];
  useLayoutEffect(() => {
    const life = new AbortController();
    if (canvas.current && probe.current) stage.attach(canvas.current, probe.current, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => stage.mark(flatten(marked) ?? new Int32Array()), [marked]);
  return { canvas, probe };
}
