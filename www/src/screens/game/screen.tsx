// A challenge: the puzzle is locked, our answer is hidden, and the player is scored against par.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { winIn } from '../../game/score';
import { isTouchScreen } from '../../ui/pointer';
import type { Words } from '../../words/words';
import { AnswerFields } from '../answer';
import { BoardView } from '../board-view';
import { type Context, withSolver } from '../context';
import { type Faults, useFaults } from '../faults';
import { NextSteps } from '../next-steps';
import { statusLine } from '../shown';
import { Status } from '../status';
import { GameButtons } from './buttons';
import { hintText, useHintMarks } from './hints';

export function GameScreen<K extends Kind>(context: Context<K>): VNode {
  const { state, stage, layout, words } = context;
  const faults = useFaults(context);
  const gaveUp = !!state.standing?.finish?.gaveUp;
  useLayoutEffect(() => stage.adjust({ compare: gaveUp }), [gaveUp]);
  useHintMarks(context);
  const overPar = useWin(context);
  const withFields = layout === 'full' && withSolver(context);
  const badge = overPar !== undefined && (
    <span class={overPar > 0 ? 'badge' : 'badge par'} aria-hidden="true">
      {badgeText(overPar, words)}
    </span>
  );
  return (
    <>
      <BoardView
        context={context}
        marks={faults.marks}
        badge={badge}
        status={
          <Status context={context}>
            {remark(context, overPar, faults)}
            {(overPar !== undefined || gaveUp) && <NextSteps {...context} />}
          </Status>
        }
      >
        <GameButtons context={context} isAtPar={overPar !== undefined && overPar <= 0} />
      </BoardView>
      {withFields && <AnswerFields context={withFields}>{faults.list}</AnswerFields>}
    </>
  );
}

function badgeText(overPar: number, words: Words): string {
  if (overPar > 0) return `+${overPar}`;
  return overPar < 0 ? words.game.underPar : words.game.atPar;
}

/** Returns the strokes over par while the board shows a win, and plays the win's animation after the winning move. */
function useWin<K extends Kind>(context: Context<K>): number | undefined {
  const { state, stage } = context;
  const { standing, status, edit } = state;
  const isWon = standing?.finish && status === 'ready' && statusLine(context).verdict === 'right';
  const overPar = isWon ? standing.strokes - standing.par : undefined;
  const editAtMount = useRef(edit);
  useLayoutEffect(() => {
    const isPlayedHere = edit !== editAtMount.current && edit?.by !== 'tab';
    if (overPar !== undefined && isPlayedHere) stage.animate({ isPar: overPar <= 0 });
  }, [overPar]);
  return overPar;
}

/** The line under the live score. */
function remark<K extends Kind>(context: Context<K>, overPar: number | undefined, faults: Faults): ComponentChildren {
  const { state, host, words, puzzleWords } = context;
  const { standing } = state;
  const say = (text: string | undefined): ComponentChildren => text && <p class="remark">{text}</p>;
  if (!standing) return undefined;
  if (standing.shownHint) return say(hintText(context, standing.shownHint));
  const won = winIn(standing);
  if (standing.finish?.gaveUp)
    return say(`${words.game.oursIsDashed} ${won ? words.game.scoreStands(won.strokes) : ''}`);
  if (overPar === undefined) {
    const { objection, verdict } = statusLine(context);
    if (verdict === 'right') return say(standing.moves === 0 ? words.game.notYours : undefined);
    if (faults.current && !faults.isFolded) return faults.current;
    if (!objection && !faults.current && !state.doc.answer && standing.moves === 0)
      return <p class="cue how-to-play">{puzzleWords.howToPlay(isTouchScreen())}</p>;
    return (
      <p class="remark">
        {objection} {faults.current}
      </p>
    );
  }
  // In the round, a later try does not change the scorecard.
  if (host.isRound && standing.isSettled && JSON.stringify(standing.result) !== JSON.stringify(standing.finish))
    return say(words.game.firstStands);
  return say(overPar > 0 && !standing.isOver ? words.game.canImprove : words.game.hintsUsed(standing.hints));
}
