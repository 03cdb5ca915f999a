// A puzzle on paper: its question, its par and its board.

import type { ComponentChildren, VNode } from 'preact';
import type { Board } from '#wasm';
import { type Kind, withPuzzle } from '../engine/puzzle';
import { resultIn, type Showing } from '../store/state';
import { Paper } from '../ui/paper';
import type { Context } from './context';
import type { Shown } from './puzzle/board';
import { shownIn, statusLine, treeCaptionOf } from './shown';
import { boardOf } from './use-picture';
import { WhiteBoard } from './white-board';

interface Props<K extends Kind> extends Pick<Context<K>, 'puzzle' | 'words' | 'puzzleWords'> {
  shown: Shown<K>;
  /**
   * A `question` is to be answered with a pencil, and an `answer key` has our answer to one. A `picture` is the board
   * as it stands, and a `figure` is the same without par.
   */
  purpose: 'question' | 'answer key' | 'picture' | 'figure';
  caption?: string | undefined;
  status?: string | undefined;
  showing?: Showing | undefined;
}

export function PuzzleOnPaper<K extends Kind>(props: Props<K>): VNode {
  const { puzzle, words, puzzleWords, shown, purpose, caption, status, showing } = props;
  const printed = purpose !== 'answer key' && puzzle.board.printed?.(shown, puzzleWords);
  const par = purpose !== 'figure' && !puzzle.game.hasNoWin?.(shown) && words.game.par(puzzle.game.scoring.par(shown));
  const board = (): Board => {
    const made = withPuzzle(puzzle.kind, shown.puzzle, (opened) => opened.board(shown.answer, undefined));
    if (purpose === 'question' || purpose === 'answer key') made.arrangeForGame();
    return made;
  };
  return (
    <section class="printed">
      <div class="question">
        <p class="about">{[puzzleWords.name, caption, par].filter(Boolean).join(' · ')}</p>
        <p class="asked">{puzzle.game.goal(shown.puzzle, puzzleWords)}</p>
        <p>{purpose === 'question' ? puzzleWords.onPaper : status}</p>
      </div>
      {printed || <WhiteBoard puzzle={puzzle} board={board} showing={showing} />}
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
    const status = [statusLine(finished).text, treeCaptionOf(finished)].filter(Boolean).join('. ');
    if (state.mode === 'challenge' && state.solved) {
      const shown = { ...state.solved, answer: state.solved.blank };
      return <PuzzleOnPaper {...context} shown={shown} purpose="question" caption={host.heading} />;
    }
    if (!result) return <p>{status}</p>;
    const purpose = state.mode === 'view' ? 'figure' : 'picture';
    const overlay = showing.is === 'tree' ? showing : undefined;
    return (
      <PuzzleOnPaper
        {...context}
        shown={shownIn(finished, result)}
        purpose={purpose}
        status={status}
        showing={overlay}
      />
    );
  };
  return <Paper content={content} />;
}

/** A figure is printed as it is seen, once the search is over. */
export function FigureOnPaper<K extends Kind>(context: Context<K>): VNode {
  const { puzzle, game, host } = context;
  const content = (): ComponentChildren => {
    game.store.finishNow();
    const { state } = game;
    const result = resultIn(state);
    return (
      result && (
        <section class="printed-figure">
          <WhiteBoard puzzle={puzzle} board={() => boardOf({ ...context, state }, result)} showing={state.showing} />
          {host.caption && <p>{host.caption}</p>}
        </section>
      )
    );
  };
  return <Paper content={content} />;
}
