// A puzzle on paper: its question, its par and its board.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintStill, paperView } from '../board/still';
import { using } from '../engine/instance';
import { type Kind, withPuzzle } from '../engine/puzzle';
import { resultIn } from '../store/state';
import { Paper } from '../ui/paper';
import type { Context } from './context';
import type { Puzzle } from './puzzle';
import type { Shown } from './puzzle/board';
import { shownIn, statusLine } from './shown';

/** The widths, in pixels, for which a dish and any other board are laid out. */
const DISH_WIDTH = 480;
const BOARD_WIDTH = 880;

interface Props<K extends Kind> extends Pick<Context<K>, 'puzzle' | 'words' | 'own'> {
  shown: Shown<K>;
  /** `question` is to be answered with a pencil, and `key` is our answer to one. A `figure` has nothing to play for. */
  use: 'question' | 'key' | 'picture' | 'figure';
  caption?: string | undefined;
  status?: string | undefined;
}

export function PuzzleOnPaper<K extends Kind>({ puzzle, words, own, shown, use, caption, status }: Props<K>): VNode {
  const printed = use !== 'key' && puzzle.board.printed?.(shown, own);
  const par = use !== 'figure' && !puzzle.game.hasNoWin?.(shown) && words.game.par(puzzle.game.scoring.par(shown));
  return (
    <section class="printed">
      <div class="question">
        <p class="about">{[own.name, caption, par].filter(Boolean).join(' · ')}</p>
        <p class="asked">{puzzle.game.goal(shown.puzzle, own)}</p>
        <p>{use === 'question' ? own.onPaper : status}</p>
      </div>
      {printed || <StillBoard puzzle={puzzle} shown={shown} isGame={use === 'question' || use === 'key'} />}
    </section>
  );
}

/** A challenge is printed unplayed. Anything else has the answer that is on its board, once the search is over. */
export function WidgetOnPaper<K extends Kind>(context: Context<K>): VNode {
  const { game, host } = context;
  const content = (): VNode => {
    game.store.finishNow();
    const { showing } = game.state;
    const state = { ...game.state, showing: showing.is === 'replay' ? ({ is: 'solution' } as const) : showing };
    const finished = { ...context, state, layout: 'board' as const };
    const result = resultIn(state);
    const status = statusLine(finished).text;
    if (state.mode === 'challenge' && state.solved) {
      const shown = { ...state.solved, answer: state.solved.blank };
      return <PuzzleOnPaper {...context} shown={shown} use="question" caption={host.caption} />;
    }
    if (!result) return <p>{status}</p>;
    const use = state.mode === 'view' ? 'figure' : 'picture';
    return <PuzzleOnPaper {...context} shown={shownIn(finished, result)} use={use} status={status} />;
  };
  return <Paper content={content} />;
}

function StillBoard<K extends Kind>(props: { puzzle: Puzzle<K>; shown: Shown<K>; isGame: boolean }): VNode {
  const { puzzle, shown, isGame } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    using(
      () => withPuzzle(puzzle.kind, shown.puzzle, (opened) => opened.board(shown.answer, undefined)),
      (board) => {
        if (isGame) board.arrangeForGame();
        const view = paperView(board, puzzle.board.isPanned ? DISH_WIDTH : BOARD_WIDTH, puzzle.accent.light);
        if (canvas.current) paintStill(board, canvas.current, view);
      },
    );
  });
  return <canvas ref={canvas} />;
}
