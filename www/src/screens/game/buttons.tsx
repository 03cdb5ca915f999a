// Undo, Restart, Hint and Give up.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../engine/puzzle';
import { winIn } from '../../game/score';
import { resultIn } from '../../store/state';
import { Button, IconButton } from '../../ui/controls';
import { Confirm } from '../../ui/dialog';
import type { Context } from '../context';
import { askForHint } from './hints';

export function GameButtons<K extends Kind>({ context, isAtPar }: { context: Context<K>; isAtPar: boolean }): VNode {
  const { game, store, state, stage, host, words, announce } = context;
  const { standing } = state;
  const [isGivingUp, setIsGivingUp] = useState(false);
  const next = host.next?.();
  const isDone = !standing || standing.isOver || isAtPar;
  const won = standing && winIn(standing);
  const giveUp = (): void => {
    game.giveUp();
    host.notices.closeAll();
    stage.adjust({ camera: undefined, picked: undefined });
    stage.scrollIntoView();
    announce(`${words.game.gaveUp}. ${words.game.oursIsDashed}`);
  };
  return (
    <div class="game" role="group" aria-label={words.game.label}>
      <IconButton
        icon="undo"
        label={words.undo}
        isUnavailable={!state.canUndo}
        onClick={() => store.undo(words.undone)}
      />
      <Button
        isUnavailable={!state.doc.answer && !state.doc.notes && !standing?.isOver}
        onClick={() => game.restart(words.cleared)}
      >
        {words.game.restart}
      </Button>
      <Button repeats isUnavailable={isDone || !resultIn(state)} onClick={() => askForHint(context)}>
        {words.game.hint}
      </Button>
      <Button isUnavailable={isDone || !game.mayGiveUp} onClick={() => setIsGivingUp(true)}>
        {words.game.giveUp}
      </Button>
      {next && (
        <Button class="primary" onClick={next.go}>
          {next.label}
        </Button>
      )}
      {isGivingUp && (
        <Confirm
          words={words}
          title={words.game.askGiveUp}
          yes={words.game.yesGiveUp}
          onYes={giveUp}
          onClose={() => setIsGivingUp(false)}
        >
          {won ? `${words.game.givingUpEnds} ${words.game.scoreStands(won.strokes)}` : words.game.givingUpCosts}
        </Confirm>
      )}
    </div>
  );
}
