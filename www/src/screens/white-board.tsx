// A board in black on white, whatever the screen's theme: for paper, and for a picture to post.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '#wasm';
import { paintStill, paperView } from '../board/still';
import { using } from '../engine/instance';
import type { Kind } from '../engine/puzzle';
import type { Showing } from '../store/state';
import type { Puzzle } from './puzzle';

/** The widths, in pixels, for which a dish and any other board are laid out. */
const DISH_WIDTH = 480;
const BOARD_WIDTH = 880;

interface Props<K extends Kind> {
  puzzle: Puzzle<K>;
  /** The board is painted again whenever this is a different function. */
  board(): Board;
  showing?: Showing | undefined;
}

export function WhiteBoard<K extends Kind>({ puzzle, board, showing }: Props<K>): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    using(board, (made) => {
      if (showing?.is === 'replay') made.seek(showing.step);
      const view = paperView(made, puzzle.board.isPanned ? DISH_WIDTH : BOARD_WIDTH, puzzle.accent.light);
      const outcome = showing?.is === 'outcome' ? showing.index : undefined;
      if (canvas.current) paintStill(made, canvas.current, { ...view, outcome, spanningTree: showing?.is === 'tree' });
    });
  }, [board, showing]);
  return <canvas ref={canvas} />;
}
