// A board that is only looked at.

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board, Cell } from '#wasm';
import { Stage } from '../board/stage';
import { flatten } from '../engine/values';

interface Props {
  /** The board is drawn again whenever this is a different function. */
  board(): Board;
  marked?: Cell[];
  /** Without a label the picture only illustrates a caption, and screen readers skip it. */
  label?: string;
}

export function Picture({ board, marked, label }: Props): VNode {
  const stage = useMemo(() => new Stage(), []);
  const { canvas, probe } = useStaticCanvas(stage, marked);
  useLayoutEffect(() => stage.show(board), [board]);
  return (
    <div class="picture" role="img" aria-label={label} aria-hidden={!label}>
      <canvas ref={canvas} />
      <span ref={probe} class="theme-probe" />
    </div>
  );
}

/** Attaches a stage to a canvas that takes no gestures. The caller renders both elements with these refs. */
export function useStaticCanvas(
  stage: Stage,
  marked: Cell[] | undefined,
): { canvas: RefObject<HTMLCanvasElement | null>; probe: RefObject<HTMLSpanElement | null> } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const probe = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    if (canvas.current && probe.current) stage.attach(canvas.current, probe.current, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => stage.mark(flatten(marked) ?? new Int32Array()), [marked]);
  return { canvas, probe };
}
